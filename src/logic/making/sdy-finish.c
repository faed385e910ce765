#include "sdy-assign-ducks.h"
#include "sdy-choose-solution.h"
#include "sdy-grow-patches.h"
#include "sdy-make-deducible.h"
#include "sdy-outlines.h"
#include "sdy-raise-grade.h"
#include "sdy-repair.h"

enum {
  WORK_LIMIT = 12000000,
  /* A few unpainted squares have few paintings, so the search can give up sooner. */
  ATTEMPTS_PER_SQUARE = 150,
  SIZE_LIMITED_ATTEMPTS = 6,
  ATTEMPTS_WITHOUT_WHAT_IFS = 24,
  JOINING_ATTEMPTS = 36, /* after these, a patch that was begun in pieces may be left so */
};

/* Choosing the solution first suits a pond that is mostly blank, and painting first one with
 * pockets or with many patches begun. The attempts take turns. */
static gboolean
paint_around_ducks(SdyLayout *layout, gboolean paint_first, SdyMakingContext *context)
{
  const int largest = sdy_largest_patch(layout->size);

  if (paint_first &&
      !(sdy_start_empty_patches(layout, context) && sdy_grow_patches(layout, largest, context)))
    return FALSE;
  return sdy_choose_solution(layout, context) && sdy_assign_ducks(layout, context) &&
         sdy_grow_patches(layout, largest, context);
}

/* The first attempts insist on the patch sizes of a generated pond. Later ones take any, since
 * the designer's own patches may break those limits, and some allow what-ifs, which are slow. */
static SdyGoal
goal_for_attempt(int number, int size)
{
  if (number < SIZE_LIMITED_ATTEMPTS)
    return (SdyGoal){ SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_MEDIUM, 2, sdy_largest_patch(size) };
  if (number < ATTEMPTS_WITHOUT_WHAT_IFS || number % 8 < 6)
    return (SdyGoal){ SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_HARD, 1, SDY_MAX_SQUARES };
  return (SdyGoal){ SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_EXPERT, 1, SDY_MAX_SQUARES };
}

static gboolean
attempt(SdyLayout *layout, int number, SdyMakingContext *context)
{
  SdyGoal goal = goal_for_attempt(number, layout->size);

  if (number < JOINING_ATTEMPTS || number % 3 == 0)
    sdy_join_pieces(layout, context);
  if (!paint_around_ducks(layout, number % 2 == 1, context) ||
      sdy_has_unremovable_solution(layout, context) || !sdy_make_deducible(layout, &goal, context))
    return FALSE;

  /* Medium makes more of a puzzle, but easy will do. */
  goal.easiest = SDY_DIFFICULTY_MEDIUM;
  if (!sdy_raise_grade(layout, &goal, context))
    goal.easiest = SDY_DIFFICULTY_EASY;
  sdy_smooth_outlines(layout, &goal, context);
  return TRUE;
}

static gboolean
has_no_room(const SdyLayout *start, SdyMakingContext *context)
{
  SdyLayout layout = *start;

  /* A patch with no unpainted neighbour is as good as locked. */
  for (int patch = 0; patch < layout.size; patch++) {
    const SdySquareSet rim = sdy_area_rim(&layout.patches[patch], layout.size);

    if (!sdy_set_is_empty(&rim) && !sdy_area_meets(&rim, &layout.unpainted))
      layout.locked |= 1U << patch;
  }
  return sdy_locks_leave_no_room(&layout, context) || !sdy_start_empty_patches(&layout, context);
}

SdyRepairOutcome
sdy_finish(const SdyPond *pond, const char *locked, guint64 seed, GCancellable *cancellable,
           SdyPond **result)
{
  SdyMakingContext context = { seed, WORK_LIMIT, SDY_TECHNIQUES_QUICK, cancellable };
  const int attempts = ATTEMPTS_PER_SQUARE * (1 + sdy_pond_count_unpainted(pond));
  SdyLayout start;

  if (sdy_pond_get_patch_count(pond) > sdy_pond_get_size(pond))
    return SDY_REPAIR_TOO_MANY_PATCHES;

  sdy_layout_init(&start, pond, locked);
  start.split = 0;
  start.fixed = sdy_area_whole(start.size);
  sdy_set_subtract(&start.fixed, &start.unpainted);
  if (has_no_room(&start, &context))
    return SDY_REPAIR_NO_ROOM;

  for (int number = 0; number < attempts && sdy_making_can_go_on(&context); number++) {
    SdyLayout layout = start;

    if (attempt(&layout, number, &context) && !g_cancellable_is_cancelled(cancellable)) {
      *result = sdy_layout_to_pond(&layout);
      return SDY_REPAIR_DONE;
    }
  }
  return sdy_making_get_failure(&context);
}
