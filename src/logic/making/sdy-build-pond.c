#include "sdy-build-pond.h"

#include "sdy-choose-solution.h"
#include "sdy-make-deducible.h"
#include "sdy-raise-grade.h"
#include "sdy-smoothing.h"
#include "style/sdy-mosaic.h"
#include "style/sdy-outline-cost.h"
#include "style/sdy-paint-in-style.h"

SdyGoal
sdy_goal_for_grade(int size, SdyDifficulty difficulty)
{
  return (SdyGoal){
    .easiest = difficulty,
    .hardest = difficulty,
    .times = sdy_times_for_grade(difficulty),
    .smallest = difficulty == SDY_DIFFICULTY_EASY ? 1 : 2,
    .largest = sdy_largest_patch(size),
  };
}

gboolean
sdy_build_pond(SdyLayout *layout, int given_ducks, const SdyGoal *goal, SdyMakingContext *context)
{
  SdyGoal first = *goal;

  if (!sdy_choose_solution(layout, context))
    return FALSE;
  while (sdy_set_count(&layout->givens.ducks) < given_ducks)
    sdy_set_add(&layout->givens.ducks, sdy_random_square(context, &layout->solution));

  /* The harder techniques are too slow to run after every move, so those ponds start as medium
   * ones. A motif leaves too few borders to raise the grade with. */
  first.hardest = MIN(goal->hardest, layout->style == SDY_STYLE_MOTIF ? SDY_DIFFICULTY_HARD
                                                                      : SDY_DIFFICULTY_MEDIUM);
  if (!sdy_paint_in_style(layout, context) ||
      !(layout->style == SDY_STYLE_MOSAIC ? sdy_make_mosaic(layout, goal, context)
                                          : sdy_make_deducible(layout, &first, context)) ||
      !sdy_raise_grade(layout, goal, context))
    return FALSE;

  sdy_smooth_outlines(layout, goal, context);
  return sdy_outlines_have_style(layout) && sdy_making_can_go_on(context);
}
