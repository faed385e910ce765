#include "sdy-growth.h"
#include "sdy-hardening.h"
#include "sdy-looks.h"
#include "sdy-planting.h"
#include "sdy-repair.h"
#include "sdy-sharing.h"
#include "sdy-tuning.h"

enum {
  WORK_LIMIT = 12000000,
  /* A few unpainted squares have few paintings, so the search can give up sooner. */
  ATTEMPTS_PER_SQUARE = 150,
  CHOOSY_ATTEMPTS = 6,
  THRIFTY_ATTEMPTS = 24,
  JOINING_ATTEMPTS = 36, /* after these, a patch that was begun in pieces may be left so */
};

/* Planting first suits a pond that is mostly blank, and painting first one with pockets or with
 * many patches begun. The attempts take turns. */
static gboolean
paint_around_ducks(SdyLayout *layout, gboolean paint_first, SdyEffort *effort)
{
  const int largest = sdy_largest_patch(layout->size);

  if (paint_first &&
      !(sdy_scatter_seeds(layout, effort) && sdy_grow_patches(layout, largest, effort)))
    return FALSE;
  return sdy_plant_ducks(layout, effort) && sdy_share_ducks(layout, effort) &&
         sdy_grow_patches(layout, largest, effort);
}

/* No border can rule out a rival that differs from the planted ducks only on the designer's
 * squares. */
static gboolean
has_lasting_rival(const SdyLayout *layout, SdyEffort *effort)
{
  g_autoptr(SdyPond) pond = sdy_layout_to_pond(layout);
  SdySquareSet crosses = sdy_area_whole(layout->size);
  const SdySolveOptions options = { .limit = 2, .budget = SDY_BUDGET_QUICK, .crosses = &crosses };

  sdy_set_subtract(&crosses, &layout->fixed);
  sdy_set_subtract(&crosses, &layout->planted);
  return sdy_effort_solve(effort, pond, &options).count > 1;
}

/* The first attempts hold out for the patch sizes of a generated pond. Later ones take any, since
 * the designer's own patches may break those limits, and some pay for what-ifs. */
static SdyGoal
goal_for_attempt(int number, int size)
{
  if (number < CHOOSY_ATTEMPTS)
    return (SdyGoal){ SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_MEDIUM, 2, sdy_largest_patch(size) };
  if (number < THRIFTY_ATTEMPTS || number % 8 < 6)
    return (SdyGoal){ SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_HARD, 1, SDY_MAX_SQUARES };
  return (SdyGoal){ SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_EXPERT, 1, SDY_MAX_SQUARES };
}

static gboolean
attempt(SdyLayout *layout, int number, SdyEffort *effort)
{
  SdyGoal goal = goal_for_attempt(number, layout->size);

  if (number < JOINING_ATTEMPTS || number % 3 == 0)
    sdy_join_pieces(layout, effort);
  if (!paint_around_ducks(layout, number % 2 == 1, effort) || has_lasting_rival(layout, effort) ||
      !sdy_tune(layout, &goal, effort))
    return FALSE;

  /* Medium makes more of a puzzle, but easy will do. */
  goal.easiest = SDY_DIFFICULTY_MEDIUM;
  if (!sdy_harden(layout, &goal, effort))
    goal.easiest = SDY_DIFFICULTY_EASY;
  sdy_polish(layout, &goal, effort);
  return TRUE;
}

static gboolean
has_no_room(const SdyLayout *start, SdyEffort *effort)
{
  SdyLayout layout = *start;

  /* A patch with no unpainted neighbour is as good as locked. */
  for (int patch = 0; patch < layout.size; patch++) {
    const SdySquareSet rim = sdy_area_rim(&layout.patches[patch], layout.size);

    if (!sdy_set_is_empty(&rim) && !sdy_area_meets(&rim, &layout.unpainted))
      layout.locked |= 1U << patch;
  }
  return sdy_locks_leave_no_room(&layout, effort) || !sdy_scatter_seeds(&layout, effort);
}

SdyRepairOutcome
sdy_finish(const SdyPond *pond, const char *locked, guint64 seed, GCancellable *cancellable,
           SdyPond **result)
{
  SdyEffort effort = { seed, WORK_LIMIT, SDY_TECHNIQUES_1_0, cancellable };
  const int attempts = ATTEMPTS_PER_SQUARE * (1 + sdy_pond_count_unpainted(pond));
  SdyLayout start;

  if (sdy_pond_get_patch_count(pond) > sdy_pond_get_size(pond))
    return SDY_REPAIR_TOO_MANY_PATCHES;

  sdy_layout_init(&start, pond, locked);
  start.scattered = 0;
  start.fixed = sdy_area_whole(start.size);
  sdy_set_subtract(&start.fixed, &start.unpainted);
  if (has_no_room(&start, &effort))
    return SDY_REPAIR_NO_ROOM;

  for (int number = 0; number < attempts && sdy_effort_lasts(&effort); number++) {
    SdyLayout layout = start;

    if (attempt(&layout, number, &effort) && !g_cancellable_is_cancelled(cancellable)) {
      *result = sdy_layout_to_pond(&layout);
      return SDY_REPAIR_DONE;
    }
  }
  return sdy_effort_get_failure(&effort);
}
