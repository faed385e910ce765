#include "sdy-goal.h"

int
sdy_largest_patch(int size)
{
  return size >= 6 ? size * size * 2 / 5 : size * size / 2;
}

int
sdy_times_for_grade(SdyDifficulty grade)
{
  return grade == SDY_DIFFICULTY_EASY ? 0 : 2;
}

int
sdy_goal_count_squares_off_limits(const SdyGoal *goal, int patch_size)
{
  return MAX(goal->smallest - patch_size, 0) + MAX(patch_size - goal->largest, 0);
}

gboolean
sdy_goal_allows_sizes(const SdyGoal *goal, const SdyLayout *layout)
{
  for (int patch = 0; patch < layout->n_patches; patch++) {
    if ((goal->any_size >> patch & 1U) == 0 &&
        sdy_goal_count_squares_off_limits(goal, sdy_set_count(&layout->patches[patch])) > 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
sdy_goal_allows_move(const SdyGoal *goal, const SdyLayout *layout, const SdyMove *move)
{
  const int moved =
      sdy_area_count(&move->squares, layout->size) - sdy_area_count(&move->returned, layout->size);

  return sdy_area_count(&layout->patches[move->from], layout->size) - moved >= goal->smallest &&
         sdy_area_count(&layout->patches[move->to], layout->size) + moved <= goal->largest;
}
