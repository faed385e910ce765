#include "sdy-build-pond.h"

#include "sdy-assign-ducks.h"
#include "sdy-choose-solution.h"
#include "sdy-grow-patches.h"
#include "sdy-make-deducible.h"
#include "sdy-raise-grade.h"
#include "sdy-smoothing.h"

SdyGoal
sdy_goal_for_grade(int size, SdyDifficulty difficulty)
{
  return (SdyGoal){
    .easiest = difficulty,
    .hardest = difficulty,
    .smallest = difficulty == SDY_DIFFICULTY_EASY ? 1 : 2,
    .largest = sdy_largest_patch(size),
  };
}

static gboolean
attempt(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context)
{
  SdyGoal first = *goal;

  /* The harder techniques are too slow to run after every move, so those ponds start as medium
   * ones. */
  first.hardest = MIN(goal->hardest, SDY_DIFFICULTY_MEDIUM);
  if (!sdy_choose_solution(layout, context) || !sdy_assign_ducks(layout, context) ||
      !sdy_grow_patches(layout, goal->largest, context) ||
      !sdy_make_deducible(layout, &first, context) || !sdy_raise_grade(layout, goal, context))
    return FALSE;

  sdy_smooth_outlines(layout, goal, context);
  return sdy_outlines_are_simple(layout);
}

gboolean
sdy_build_pond(SdyLayout *layout, int size, int ducks, const SdyGoal *goal,
               SdyMakingContext *context)
{
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(size, ducks);

  do
    sdy_layout_init(layout, blank, NULL);
  while (!attempt(layout, goal, context) && sdy_making_can_go_on(context));
  return sdy_making_can_go_on(context);
}
