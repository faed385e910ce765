/* Times the ponds that practise each technique, beside the target. --all adds the other sizes. */
#include "sdy-bench.h"
#include "sdy-deduce.h"
#include "sdy-practice.h"

enum {
  TARGET_MILLISECONDS = 1000,
};

static void
measure(SdyPracticeRecipe recipe, gboolean has_target)
{
  const guint count = has_target ? 11 : 3;
  g_autoptr(GArray) times = sdy_bench_samples_new();
  guint made = 0;

  for (recipe.seed = 1; recipe.seed <= count; recipe.seed++) {
    const double start = sdy_bench_cpu_time();
    g_autoptr(SdyPond) pond = sdy_generate_practice(&recipe, NULL);

    sdy_bench_add(times, 1e3 * (sdy_bench_cpu_time() - start));
    made += pond != NULL &&
            g_bit_nth_msf(sdy_find_needed_techniques(pond, NULL), -1) == (int) recipe.technique;
  }

  const double median = sdy_bench_quantile(times, 0.5);
  g_print("%4d %5d  %-12s %2u/%-2u %9.1f %9.1f", recipe.size, recipe.ducks,
          sdy_technique_get_keyword(recipe.technique), made, count, median,
          sdy_bench_quantile(times, 1));
  if (has_target)
    g_print("  %d: %s", TARGET_MILLISECONDS,
            sdy_bench_judge(made == count && median <= TARGET_MILLISECONDS));
  g_print("\n");
}

int
main(int argc, char **argv)
{
  const gboolean all = g_strv_contains((const char *const *) argv, "--all");
  SdyPracticeRecipe recipe = { 0 };

  g_print("size ducks  technique     made median ms  worst ms  target median\n");
  for (recipe.ducks = 1; recipe.ducks <= SDY_MAX_DUCKS; recipe.ducks++) {
    for (recipe.size = SDY_MIN_SIZE; recipe.size <= SDY_MAX_SIZE; recipe.size++) {
      const gboolean has_target = recipe.size == (recipe.ducks == 1 ? 8 : 10);

      for (recipe.technique = 0; recipe.technique < SDY_N_TECHNIQUES; recipe.technique++) {
        if (sdy_practice_is_possible(&recipe) && (all || has_target))
          measure(recipe, has_target);
      }
    }
  }
  return 0;
}
