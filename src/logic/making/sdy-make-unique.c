#include "sdy-planting.h"
#include "sdy-repair.h"
#include "sdy-rivals.h"
#include "sdy-sharing.h"
#include "sdy-tuning.h"

enum {
  WORK_LIMIT = 6000000,
  WORK_TO_IMPROVE = 400000,
  MOST_ATTEMPTS = 300,
};

static gboolean
is_whole(const SdyLayout *layout, int patch)
{
  const SdySquareSet *squares = &layout->patches[patch];

  if (sdy_set_is_empty(squares))
    return FALSE;

  const SdySquareSet piece =
      sdy_area_piece(squares, sdy_set_first_from(squares, 0, 0), layout->size);
  return sdy_layout_is_scattered(layout, patch) || sdy_set_equal(&piece, squares);
}

static gboolean
try_restoring(SdyLayout *layout, SdySquare square, int original_patch, SdyEffort *effort)
{
  const int patch = sdy_layout_get_patch(layout, square);

  sdy_layout_paint_square(layout, square, original_patch);
  if (is_whole(layout, patch) && is_whole(layout, original_patch) &&
      sdy_count_solutions(layout, 2, effort) == 1)
    return TRUE;

  sdy_layout_paint_square(layout, square, patch);
  return FALSE;
}

/* Takes back every change that the single solution turns out not to need. */
static void
restore_spare_changes(SdyLayout *layout, const SdyLayout *original, SdyEffort *effort)
{
  for (gboolean restored = TRUE; restored;) {
    const SdySquareSet changes = sdy_layout_get_changes(layout, original);

    restored = FALSE;
    SDY_FOR_EACH_IN_SET (square, &changes) {
      if (sdy_effort_lasts(effort))
        restored |= try_restoring(layout, square, sdy_layout_get_patch(original, square), effort);
    }
  }
}

static gboolean
attempt(SdyLayout *layout, const SdyLayout *original, int number, int most_changes,
        SdyEffort *effort)
{
  const SdyGoal goal = { SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_MEDIUM, 1, SDY_MAX_SQUARES };

  if (!sdy_plant_ducks(layout, effort) || !sdy_share_ducks(layout, effort))
    return FALSE;
  if (number % 4 == 3)
    return sdy_tune(layout, &goal, effort);
  return sdy_remove_rivals(layout, original, most_changes, effort);
}

static gboolean
search(const SdyLayout *original, SdyEffort *effort, SdyLayout *best)
{
  int fewest = G_MAXINT;

  for (int number = 0; number < MOST_ATTEMPTS && fewest > 1 && sdy_effort_lasts(effort); number++) {
    SdyLayout layout = *original;

    if (!attempt(&layout, original, number, fewest, effort))
      continue;
    restore_spare_changes(&layout, original, effort);
    effort->work_left = MIN(effort->work_left, WORK_TO_IMPROVE);

    const int changes = sdy_layout_count_changes(&layout, original);
    if (changes < fewest) {
      fewest = changes;
      *best = layout;
    }
  }
  return fewest < G_MAXINT;
}

SdyRepairOutcome
sdy_make_unique(const SdyPond *pond, const char *locked, guint64 seed, GCancellable *cancellable,
                SdyPond **result)
{
  SdyEffort effort = { seed, WORK_LIMIT, cancellable };
  SdyLayout original;

  if (sdy_pond_get_patch_count(pond) > sdy_pond_get_size(pond))
    return SDY_REPAIR_TOO_MANY_PATCHES;
  if (!sdy_pond_is_finished(pond))
    return SDY_REPAIR_UNFINISHED;

  sdy_layout_init(&original, pond, locked);
  if (sdy_locks_leave_no_room(&original, &effort))
    return SDY_REPAIR_NO_ROOM;

  SdyLayout best = original;
  const gboolean found =
      sdy_count_solutions(&original, 2, &effort) == 1 || search(&original, &effort, &best);
  if (!found || g_cancellable_is_cancelled(cancellable))
    return sdy_effort_get_failure(&effort);

  *result = sdy_layout_to_pond(&best);
  return SDY_REPAIR_DONE;
}
