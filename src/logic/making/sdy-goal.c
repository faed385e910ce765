#include "sdy-goal.h"

int
sdy_largest_patch(int size)
{
  return size >= 6 ? size * size * 2 / 5 : size * size / 2;
}

int
sdy_goal_count_squares_off_limits(const SdyGoal *goal, int patch_size)
{
  return MAX(goal->smallest - patch_size, 0) + MAX(patch_size - goal->largest, 0);
}

gboolean
sdy_goal_allows_sizes(const SdyGoal *goal, const SdyLayout *layout)
{
  for (int patch = 0; patch < layout->size; patch++) {
    if ((goal->any_size >> patch & 1U) == 0 &&
        sdy_goal_count_squares_off_limits(goal, sdy_set_count(&layout->patches[patch])) > 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
sdy_goal_allows_move(const SdyGoal *goal, const SdyLayout *layout, const SdyMove *move)
{
  const int moved = sdy_area_count(&move->squares, layout->size);

  return sdy_area_count(&layout->patches[move->from], layout->size) - moved >= goal->smallest &&
         sdy_area_count(&layout->patches[move->to], layout->size) + moved <= goal->largest;
}

gboolean
sdy_goal_logic_suffices(const SdyGoal *goal, const SdyPond *pond, SdyMakingContext *context)
{
  const SdySolveOptions options = { .limit = 2, .budget = SDY_BUDGET_NORMAL };

  /* What-ifs take long to give up on a pond with a second solution, which the solver soon finds. */
  if (goal->hardest == SDY_DIFFICULTY_EXPERT && sdy_making_solve(context, pond, &options).count > 1)
    return FALSE;
  return sdy_making_deduce(context, pond, goal->hardest).solved;
}
