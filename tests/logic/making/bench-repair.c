/* Measures Make Unique on the levels that lack a single solution, and Finish for Me on blank and
 * half-erased ponds. Takes level files; the default is the community corpus. */
#include "sdy-bench.h"
#include "sdy-generator.h"
#include "sdy-making-test.h"
#include "sdy-test.h"

typedef struct {
  double percent_done;
  double median_changes;
} Summary;

static SdyVerdict
verdict_of(const SdyPond *pond)
{
  const SdySolveResult result =
      sdy_solve(pond, &(SdySolveOptions){ .limit = 2, .budget = SDY_BUDGET_NORMAL }, NULL);

  return sdy_verdict_of(pond, &result);
}

static int
count_changes(const SdyPond *before, const SdyPond *after)
{
  const SdySquareSet changes = sdy_pond_get_differences(before, after);

  return sdy_set_count(&changes);
}

static Summary
measure(const char *title, const GPtrArray *ponds)
{
  g_autoptr(GArray) times = sdy_bench_samples_new();
  g_autoptr(GArray) changes = sdy_bench_samples_new();

  for (guint i = 0; i < ponds->len; i++) {
    const double start = sdy_bench_cpu_time();
    g_autoptr(SdyPond) result = sdy_test_repair(ponds->pdata[i], NULL, i);

    sdy_bench_add(times, 1e3 * (sdy_bench_cpu_time() - start));
    if (result != NULL && verdict_of(result) == SDY_VERDICT_ONE)
      sdy_bench_add(changes, count_changes(ponds->pdata[i], result));
  }
  if (ponds->len == 0)
    return (Summary){ 0 };

  g_print("%-32s %3u of %3u done; ms: median %.0f, worst %.0f", title, changes->len, ponds->len,
          sdy_bench_quantile(times, 0.5), sdy_bench_quantile(times, 1));
  if (changes->len == 0) {
    g_print("\n");
    return (Summary){ 0 };
  }
  g_print("; squares: median %.0f, mean %.1f, most %.0f\n", sdy_bench_quantile(changes, 0.5),
          sdy_bench_mean(changes), sdy_bench_quantile(changes, 1));
  return (Summary){ 100.0 * changes->len / ponds->len, sdy_bench_quantile(changes, 0.5) };
}

static GPtrArray *
pond_list_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref);
}

static Summary
measure_make_unique(const char *path)
{
  g_autoptr(GArray) levels = sdy_test_load_levels(path);
  g_autoptr(GPtrArray) several = pond_list_new();
  g_autoptr(GPtrArray) none = pond_list_new();

  for (guint i = 0; i < levels->len; i++) {
    const SdyPond *pond = g_array_index(levels, SdyTestLevel, i).pond;
    const SdyVerdict verdict = verdict_of(pond);

    if (verdict == SDY_VERDICT_SEVERAL || verdict == SDY_VERDICT_NONE)
      g_ptr_array_add(verdict == SDY_VERDICT_NONE ? none : several, sdy_pond_ref(pond));
  }
  g_print("%s\n", path);
  measure("Make Unique, from none", none);
  return measure("Make Unique, from several", several);
}

static SdyPond *
erase_top_half(const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  SdySquareSet half = { 0 };

  for (int row = 0; row < size / 2; row++)
    half.rows[row] = (1U << size) - 1;
  return sdy_pond_with_paint(pond, &half, SDY_UNPAINTED);
}

static void
measure_size(int size, int ducks, int count)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(size);
  g_autoptr(GPtrArray) scribbles = pond_list_new();
  g_autoptr(GPtrArray) blanks = pond_list_new();
  g_autoptr(GPtrArray) halves = pond_list_new();

  for (int i = 0; i < count; i++) {
    g_autoptr(SdyPond) made =
        sdy_generate(&(SdyRecipe){ size, ducks, SDY_DIFFICULTY_MEDIUM, i }, NULL);

    g_ptr_array_add(scribbles, sdy_test_random_pond(random, size, ducks));
    g_ptr_array_add(blanks, sdy_pond_new_blank(size, ducks));
    if (made != NULL)
      g_ptr_array_add(halves, erase_top_half(made));
  }
  g_print("%d x %d, %d to a row\n", size, size, ducks);
  measure("Make Unique, random patches", scribbles);
  measure("Finish for Me, blank", blanks);
  measure("Finish for Me, top half erased", halves);
}

int
main(int argc, char **argv)
{
  g_autofree char *community = sdy_test_find_corpus("community.json");

  for (int i = 1; i < argc; i++)
    measure_make_unique(argv[i]);
  if (argc > 1)
    return 0;

  if (community != NULL) {
    const Summary summary = measure_make_unique(community);

    g_print("Target: 95%% done, %s; a median of at most 4 squares, %s\n",
            sdy_bench_judge(summary.percent_done >= 95),
            sdy_bench_judge(summary.percent_done > 0 && summary.median_changes <= 4));
  }
  measure_size(8, 1, 9);
  measure_size(12, 1, 9);
  measure_size(10, 2, 9);
  measure_size(14, 3, 3);
  measure_size(26, 1, 3);
  return 0;
}
