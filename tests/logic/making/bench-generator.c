/* Times the generator at every grade, beside the targets. --all adds the sizes without one. */
#include "sdy-bench.h"
#include "sdy-generator.h"

/* The target for the median in milliseconds, or 0 where there is none. */
static double
target_for(const SdyRecipe *recipe)
{
  if (recipe->ducks == 1)
    return recipe->size <= 10 ? 45 : recipe->size == 12 ? 300 : 0;
  if (recipe->ducks == 2)
    return recipe->size == 10 ? 100 : 0;
  return recipe->size == 14 ? 3000 : 0;
}

static void
measure(SdyRecipe recipe)
{
  const guint count = recipe.size <= 12 ? 41 : 9;
  const double target = target_for(&recipe);
  g_autoptr(GArray) times = sdy_bench_samples_new();
  guint made = 0;

  for (recipe.seed = 1; recipe.seed <= count; recipe.seed++) {
    const double start = sdy_bench_cpu_time();
    g_autoptr(SdyPond) pond = sdy_generate(&recipe, NULL);

    sdy_bench_add(times, 1e3 * (sdy_bench_cpu_time() - start));
    made += pond != NULL && sdy_grade(pond, NULL) == recipe.difficulty;
  }

  const double median = sdy_bench_quantile(times, 0.5);
  const double mean = sdy_bench_mean(times);
  g_print("%4d %5d  %-7s %2u/%-2u %9.1f %9.1f %9.1f", recipe.size, recipe.ducks,
          sdy_difficulty_get_keyword(recipe.difficulty), made, count, median, mean,
          sdy_bench_quantile(times, 1));
  if (target > 0)
    g_print("  %.0f, %.0f: %s", target, 1.5 * target,
            sdy_bench_judge(made == count && median <= target && mean <= 1.5 * target));
  g_print("\n");
}

int
main(int argc, char **argv)
{
  const gboolean all = g_strv_contains((const char *const *) argv, "--all");
  SdyRecipe recipe = { 0 };

  g_print("size ducks  grade    made median ms   mean ms  worst ms  target median, mean\n");
  for (recipe.ducks = 1; recipe.ducks <= SDY_MAX_DUCKS; recipe.ducks++) {
    for (recipe.size = SDY_MIN_SIZE; recipe.size <= SDY_MAX_SIZE; recipe.size++) {
      for (recipe.difficulty = SDY_DIFFICULTY_EASY; recipe.difficulty <= SDY_DIFFICULTY_EXPERT;
           recipe.difficulty++) {
        if (sdy_recipe_is_possible(&recipe) && (all || target_for(&recipe) > 0))
          measure(recipe);
      }
    }
  }
  return 0;
}
