/* The time from painting a pond's last square to its verdict, and from any earlier stroke to its
 * marks, through the real editor.
 * Usage: bench-verdict [LEVEL-FILE…] */
#include "sdy-bench.h"
#include "sdy-editor-commands.h"
#include "sdy-generator.h"
#include "sdy-review.h"
#include "sdy-test.h"

#include <time.h>

typedef struct {
  const char *title;
  int most_size;
  gboolean several_ducks;
  GArray *stroke;  /* CPU time of the main thread */
  GArray *verdict; /* CPU time of all threads */
  GArray *waited;  /* the same wait by the clock */
  GArray *details; /* CPU time of all threads */
  int unknown;
} Group;

static double
process_time(void)
{
  return (double) clock() / CLOCKS_PER_SEC;
}

static void
wait_for_stage(SdyAnalyzer *analyzer, SdyAnalysisStage stage)
{
  while (sdy_analyzer_get_analysis(analyzer)->stage < stage)
    g_main_context_iteration(NULL, TRUE);
}

static void
wait_for_steps(SdyAnalyzer *analyzer)
{
  const SdyAnalysis *analysis = sdy_analyzer_get_analysis(analyzer);

  while (analysis->as_drawn == NULL || analysis->as_drawn->explanation == NULL)
    g_main_context_iteration(NULL, TRUE);
}

static void
measure(Group *group, const SdyPond *pond)
{
  const SdySquare corner = { 0, 0 };
  g_autoptr(SdyPond) before = sdy_pond_with_paint(pond, &(SdySquareSet){ { 1 } }, SDY_UNPAINTED);
  g_autoptr(SdyLevel) level = sdy_level_new("Level", before, TRUE, NULL);
  g_autoptr(SdyPack) pack = sdy_pack_new("Pack");
  g_autoptr(SdyEditor) editor = sdy_editor_new(pack, level);
  SdyAnalyzer *analyzer = sdy_editor_get_analyzer(editor);

  wait_for_steps(analyzer);

  g_autoptr(GTimer) timer = g_timer_new();
  const double start = process_time();
  const double main_start = sdy_bench_cpu_time();

  sdy_editor_paint(editor, corner, sdy_pond_get_symbol(pond, corner));
  g_array_unref(sdy_review_problems(sdy_editor_get_pond(editor)));
  g_array_unref(sdy_review_notes(sdy_editor_get_pond(editor)));
  sdy_bench_add(group->stroke, sdy_bench_cpu_time() - main_start);

  wait_for_stage(analyzer, SDY_ANALYSIS_DETAILING);
  sdy_bench_add(group->verdict, process_time() - start);
  sdy_bench_add(group->waited, g_timer_elapsed(timer, NULL));
  wait_for_stage(analyzer, SDY_ANALYSIS_DONE);
  sdy_bench_add(group->details, process_time() - start);
  group->unknown += sdy_analyzer_get_analysis(analyzer)->verdict == SDY_VERDICT_UNKNOWN;
}

static void
add_file(GPtrArray *ponds, const char *path)
{
  g_autoptr(GArray) levels = sdy_test_load_levels(path);

  g_print("Ponds from %s\n", path);
  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_add(ponds, sdy_pond_ref(g_array_index(levels, SdyTestLevel, i).pond));
}

static void
add_random(GPtrArray *ponds)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  g_print("Random ponds\n");
  for (int size = 6; size <= SDY_MAX_SIZE; size += 2) {
    for (int i = 0; i < 20; i++)
      g_ptr_array_add(ponds, sdy_test_random_pond(random, size, size >= 10 && i < 5 ? 2 : 1));
  }
}

static void
print_spread(GArray *samples)
{
  g_print("  %7.2f %8.2f", sdy_bench_quantile(samples, 0.5) * 1e3,
          sdy_bench_quantile(samples, 1) * 1e3);
}

static void
run_group(Group group, GPtrArray *ponds)
{
  g_autoptr(GArray) stroke = group.stroke = sdy_bench_samples_new();
  g_autoptr(GArray) verdict = group.verdict = sdy_bench_samples_new();
  g_autoptr(GArray) waited = group.waited = sdy_bench_samples_new();
  g_autoptr(GArray) details = group.details = sdy_bench_samples_new();

  for (guint i = ponds->len; i-- > 0;) {
    const SdyPond *pond = ponds->pdata[i];

    if (sdy_pond_get_size(pond) <= group.most_size &&
        (sdy_pond_get_ducks(pond) > 1) == group.several_ducks) {
      measure(&group, pond);
      g_ptr_array_remove_index(ponds, i);
    }
  }
  if (stroke->len == 0)
    return;

  g_print("%-20s %5u %7d", group.title, stroke->len, group.unknown);
  print_spread(stroke);
  print_spread(verdict);
  print_spread(waited);
  print_spread(details);
  g_print("\n");
}

/* Paints all of the pond but its last patch, a square at a time. */
static void
measure_drawing(const SdyPond *pond, GArray *marks, GArray *waited, GArray *steps)
{
  const int size = sdy_pond_get_size(pond);
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(size, sdy_pond_get_ducks(pond));
  g_autoptr(SdyLevel) level = sdy_level_new("Level", blank, TRUE, NULL);
  g_autoptr(SdyPack) pack = sdy_pack_new("Pack");
  g_autoptr(SdyEditor) editor = sdy_editor_new(pack, level);
  SdyAnalyzer *analyzer = sdy_editor_get_analyzer(editor);

  wait_for_steps(analyzer);
  for (int patch = 0; patch < size - 1; patch++) {
    const SdySquareSet squares =
        sdy_pond_get_unit_squares(pond, (SdyUnit){ SDY_UNIT_PATCH, patch });

    SDY_FOR_EACH_IN_SET (square, &squares) {
      g_autoptr(GTimer) timer = g_timer_new();
      const double start = process_time();

      sdy_editor_paint(editor, square, sdy_pond_get_symbol(pond, square));
      while (sdy_analyzer_get_analysis(analyzer)->as_drawn == NULL)
        g_main_context_iteration(NULL, TRUE);
      sdy_bench_add(marks, process_time() - start);
      sdy_bench_add(waited, g_timer_elapsed(timer, NULL));
      wait_for_steps(analyzer);
      sdy_bench_add(steps, process_time() - start);
    }
  }
}

static void
run_drawing(int size, int ducks, guint64 ponds)
{
  g_autoptr(GArray) marks = sdy_bench_samples_new();
  g_autoptr(GArray) waited = sdy_bench_samples_new();
  g_autoptr(GArray) steps = sdy_bench_samples_new();

  for (guint64 seed = 1; seed <= ponds; seed++) {
    g_autoptr(SdyPond) pond =
        sdy_generate(&(SdyRecipe){ size, ducks, SDY_DIFFICULTY_HARD, seed }, NULL);

    measure_drawing(pond, marks, waited, steps);
  }
  g_print("%4d %5d %17u", size, ducks, marks->len);
  print_spread(marks);
  print_spread(waited);
  print_spread(steps);
  if (size == 10 && ducks == 2)
    g_print("  16.7: %s", sdy_bench_judge(sdy_bench_quantile(waited, 0.5) <= 1 / 60.0));
  g_print("\n");
}

int
main(int argc, char **argv)
{
  g_autoptr(GPtrArray) ponds = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref);
  g_autofree char *corpus = sdy_test_find_corpus("mid-edit.json");

  for (int i = 1; i < argc; i++)
    add_file(ponds, argv[i]);
  if (argc == 1 && corpus != NULL)
    add_file(ponds, corpus);
  else if (argc == 1)
    add_random(ponds);

  g_print("%-20s %5s %7s  %16s  %16s  %16s  %16s\n", "ms: median, slowest", "ponds", "unknown",
          "main thread", "verdict (CPU)", "verdict (clock)", "details (CPU)");
  run_group((Group){ "1 duck, up to 12", 12, FALSE }, ponds);
  run_group((Group){ "1 duck, larger", SDY_MAX_SIZE, FALSE }, ponds);
  run_group((Group){ "More ducks, up to 14", 14, TRUE }, ponds);
  run_group((Group){ "More ducks, larger", SDY_MAX_SIZE, TRUE }, ponds);

  g_print("\nsize ducks %17s  %16s  %16s  %16s  target median\n", "strokes", "marks (CPU)",
          "marks (clock)", "steps (CPU)");
  run_drawing(10, 1, 3);
  run_drawing(10, 2, 3);
  return 0;
}
