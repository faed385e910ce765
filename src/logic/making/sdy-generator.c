#include "sdy-generator.h"

#include "sdy-build-pond.h"
#include "sdy-shape.h"

gboolean
sdy_recipe_is_possible(const SdyRecipe *recipe)
{
  static const struct {
    int ducks;
    int smallest;
    int largest;
    SdyDifficulty easiest;
    SdyDifficulty hardest;
  } ranges[] = {
    /* No 4 × 4 with connected patches of two squares or more is harder than medium. */
    { 1, 4, 4, SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_MEDIUM },
    { 1, 5, 16, SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_EXPERT },
    { 2, 9, 14, SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_EXPERT },
    { 3, 14, 15, SDY_DIFFICULTY_EASY, SDY_DIFFICULTY_EXPERT },
  };

  for (guint i = 0; i < G_N_ELEMENTS(ranges); i++) {
    if (recipe->ducks == ranges[i].ducks && recipe->size >= ranges[i].smallest &&
        recipe->size <= ranges[i].largest)
      return recipe->difficulty >= ranges[i].easiest && recipe->difficulty <= ranges[i].hardest;
  }
  return FALSE;
}

SdyDifficulty
sdy_climbing_grade(SdyDifficulty easiest, SdyDifficulty hardest, guint index, guint count)
{
  const guint grades = hardest - easiest + 1;

  /* With fewer levels than grades, the first and the last still have the two that were named. */
  if (count < grades)
    return easiest + index * (grades - 1) / MAX(count - 1, 1);
  return easiest + index * grades / count;
}

SdyPond *
sdy_generate(const SdyRecipe *recipe, GCancellable *cancellable)
{
  if (!sdy_recipe_is_possible(recipe))
    return NULL;

  const guint64 kind = (recipe->size * 8 + recipe->ducks) * 8 + recipe->difficulty;
  const SdyGoal goal = sdy_goal_for_grade(recipe->size, recipe->difficulty);
  SdyMakingContext context = { sdy_first_random_state(recipe->seed, kind), SDY_GENERATOR_WORK_LIMIT,
                               SDY_TECHNIQUES_QUICK, cancellable };
  SdyLayout layout;

  if (!sdy_build_pond(&layout, recipe->size, recipe->ducks, &goal, &context))
    return NULL;

  g_autoptr(SdyPond) pond = sdy_layout_to_pond(&layout);
  return sdy_pond_reletter(pond);
}
