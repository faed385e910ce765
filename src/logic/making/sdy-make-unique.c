#include "sdy-planting.h"
#include "sdy-repair.h"
#include "sdy-rivals.h"
#include "sdy-sharing.h"
#include "sdy-tuning.h"

enum {
  WORK_LIMIT = 6000000,
  WORK_TO_IMPROVE = 100000, /* for each duck, once there is a repair */
  MOST_ATTEMPTS = 300,
  VARY_PERCENT = 60,   /* of the attempts start from the best repair */
  MOST_TAKEN_BACK = 3, /* of its changes */
  FEW_SOLUTIONS = 200,
  NO_REPAIR = SDY_MAX_SQUARES + 1,
};

typedef struct {
  const SdyLayout *original;
  SdyEffort *effort;
  SdyLayout best;
  int changes; /* in the best repair so far, or NO_REPAIR */
  gboolean needs_guess;
} Search;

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

/* Gives a square its first patch back, if that leaves from one to `most` solutions. */
static gboolean
try_restoring(const Search *search, SdyLayout *layout, SdySquare square, int most)
{
  const int first = sdy_layout_get_patch(search->original, square);
  const int present = sdy_layout_get_patch(layout, square);

  sdy_layout_paint_square(layout, square, first);
  if (is_whole(layout, present) && is_whole(layout, first)) {
    const int count = sdy_count_solutions(layout, most + 1, search->effort);

    if (count >= 1 && count <= most)
      return TRUE;
  }
  sdy_layout_paint_square(layout, square, present);
  return FALSE;
}

static void
restore_spare_changes(const Search *search, SdyLayout *layout)
{
  for (gboolean restored = TRUE; restored;) {
    const SdySquareSet changes = sdy_layout_get_changes(layout, search->original);

    restored = FALSE;
    SDY_FOR_EACH_IN_SET (square, &changes) {
      if (sdy_effort_lasts(search->effort))
        restored |= try_restoring(search, layout, square, 1);
    }
  }
}

/* Takes back a few changes of the best repair, and mends the pond another way. */
static gboolean
vary_best(const Search *search, SdyLayout *layout)
{
  SdySquareSet changes = sdy_layout_get_changes(&search->best, search->original);
  int wanted = 1 + sdy_draw(search->effort, MOST_TAKEN_BACK);

  *layout = search->best;
  while (wanted > 0 && !sdy_set_is_empty(&changes) && sdy_effort_lasts(search->effort)) {
    const SdySquare square = sdy_draw_square(search->effort, &changes);

    sdy_set_remove(&changes, square);
    wanted -= try_restoring(search, layout, square, FEW_SOLUTIONS);
  }
  return sdy_remove_rivals(layout, search->original, search->changes, search->effort);
}

/* Counting solutions finds the smallest repairs, but only logic can steer among millions. */
static gboolean
start_afresh(const Search *search, SdyLayout *layout, gboolean by_logic)
{
  const SdyGoal goal = { SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_HARD, 1, SDY_MAX_SQUARES,
                         search->original };

  *layout = *search->original;
  if (!sdy_plant_ducks(layout, search->effort) || !sdy_share_ducks(layout, search->effort))
    return FALSE;
  if (by_logic && sdy_count_solutions(layout, 2, search->effort) != 1)
    return sdy_tune(layout, &goal, search->effort);
  return sdy_remove_rivals(layout, search->original, search->changes, search->effort);
}

/* Of two equally small repairs, one that needs no guessing wins, and otherwise the newer. */
static void
consider(Search *search, const SdyLayout *layout)
{
  const int changes = sdy_layout_count_changes(layout, search->original);

  if (changes > search->changes)
    return;

  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);
  const gboolean needs_guess =
      !sdy_effort_deduce(search->effort, pond, SDY_DIFFICULTY_EXPERT).solved;
  if (changes < search->changes || !needs_guess || search->needs_guess) {
    search->best = *layout;
    search->changes = changes;
    search->needs_guess = needs_guess;
  }
}

static void
run_search(Search *search)
{
  SdyEffort *effort = search->effort;

  for (int number = 0; number < MOST_ATTEMPTS && sdy_effort_lasts(effort); number++) {
    const gboolean vary = search->changes != NO_REPAIR && sdy_draw(effort, 100) < VARY_PERCENT;
    SdyLayout layout;

    if (!(vary ? vary_best(search, &layout) : start_afresh(search, &layout, number % 3 == 0)))
      continue;
    effort->work_left = MIN(effort->work_left, WORK_TO_IMPROVE * layout.size * layout.ducks);
    restore_spare_changes(search, &layout);
    consider(search, &layout);
    if (search->changes == 1 && !search->needs_guess)
      return;
  }
}

SdyRepairOutcome
sdy_make_unique(const SdyPond *pond, const char *locked, guint64 seed, GCancellable *cancellable,
                SdyPond **result)
{
  SdyEffort effort = { seed, WORK_LIMIT, SDY_TECHNIQUES_1_0, cancellable };
  SdyLayout original;

  if (sdy_pond_get_patch_count(pond) > sdy_pond_get_size(pond))
    return SDY_REPAIR_TOO_MANY_PATCHES;
  if (!sdy_pond_is_finished(pond))
    return SDY_REPAIR_UNFINISHED;

  sdy_layout_init(&original, pond, locked);
  if (sdy_locks_leave_no_room(&original, &effort))
    return SDY_REPAIR_NO_ROOM;

  Search search = { &original, &effort, original, NO_REPAIR };
  if (sdy_count_solutions(&original, 2, &effort) == 1)
    search.changes = 0;
  else
    run_search(&search);
  if (search.changes == NO_REPAIR || g_cancellable_is_cancelled(cancellable))
    return sdy_effort_get_failure(&effort);

  *result = sdy_layout_to_pond(&search.best);
  return SDY_REPAIR_DONE;
}
