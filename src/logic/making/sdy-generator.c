#include "sdy-generator.h"

#include "sdy-assign-ducks.h"
#include "sdy-choose-solution.h"
#include "sdy-grow-patches.h"
#include "sdy-make-deducible.h"
#include "sdy-outlines.h"
#include "sdy-raise-grade.h"
#include "sdy-shape.h"

/* Far more than any recipe has been seen to need; it only rules out an endless search. */
#define WORK_LIMIT G_GINT64_CONSTANT(1000000000)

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

SdyRecipe
sdy_recipe_for_day(const GDate *date)
{
  static const SdyRecipe week[] = {
    { 6, 1, SDY_DIFFICULTY_EASY },    { 7, 1, SDY_DIFFICULTY_EASY },
    { 7, 1, SDY_DIFFICULTY_MEDIUM },  { 8, 1, SDY_DIFFICULTY_MEDIUM },
    { 8, 1, SDY_DIFFICULTY_HARD },    { 9, 1, SDY_DIFFICULTY_HARD },
    { 10, 1, SDY_DIFFICULTY_EXPERT },
  };

  g_return_val_if_fail(g_date_valid(date), week[0]);

  SdyRecipe recipe = week[g_date_get_weekday(date) - G_DATE_MONDAY];
  recipe.seed = g_date_get_year(date) * 10000 + g_date_get_month(date) * 100 + g_date_get_day(date);
  return recipe;
}

/* Recipes that share a seed must not share their random numbers, or their ponds would be alike. */
static guint64
first_random_state(const SdyRecipe *recipe)
{
  const guint64 kind = (recipe->size * 8 + recipe->ducks) * 8 + recipe->difficulty;

  return recipe->seed + kind * G_GUINT64_CONSTANT(0xd1342543de82ef95);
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

SdyPond *
sdy_generate(const SdyRecipe *recipe, GCancellable *cancellable)
{
  if (!sdy_recipe_is_possible(recipe))
    return NULL;

  g_autoptr(SdyPond) blank = sdy_pond_new_blank(recipe->size, recipe->ducks);
  SdyMakingContext context = { first_random_state(recipe), WORK_LIMIT, SDY_TECHNIQUES_1_0,
                               cancellable };
  const SdyGoal goal = {
    .easiest = recipe->difficulty,
    .hardest = recipe->difficulty,
    .smallest = recipe->difficulty == SDY_DIFFICULTY_EASY ? 1 : 2,
    .largest = sdy_largest_patch(recipe->size),
  };
  SdyLayout layout;

  do
    sdy_layout_init(&layout, blank, NULL);
  while (!attempt(&layout, &goal, &context) && sdy_making_can_go_on(&context));

  if (!sdy_making_can_go_on(&context))
    return NULL;

  g_autoptr(SdyPond) pond = sdy_layout_to_pond(&layout);
  return sdy_pond_reletter(pond);
}
