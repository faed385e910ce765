/* Times the verdict "none, one or several" beside CaDiCaL, and checks that the two agree.
 *
 *   bench-solver [LEVEL-FILE...]
 *
 * Without files it takes the corpora, or generated ponds where those are missing. */
#include "sdy-bench.h"
#include "sdy-cadical.h"
#include "sdy-generator.h"
#include "sdy-solver.h"
#include "sdy-test.h"

/* Ponds are timed in groups: one for a file's one-duck ponds, and one for each other shape. */
typedef struct {
  char *name;
  GPtrArray *ponds;
} Group;

typedef enum {
  TAIL_FREE,
  TAIL_WITHIN_SLOWEST,
  TAIL_WITHIN_MEDIAN
} Tail;

typedef struct {
  const char *group;
  int speed_up;
  Tail tail; /* which of CaDiCaL's times our slowest must beat */
} Target;

static const Target targets[] = {
  { "community.json, 1 duck", 50 },
  { "star-battle.json, 10 x 10, 2 ducks", 40 },
  { "star-battle.json, 14 x 14, 3 ducks", 12 },
  { "star-battle.json, 17 x 17, 4 ducks", 5 },
  { "star-battle.json, 21 x 21, 5 ducks", 2, TAIL_WITHIN_SLOWEST },
  { "mid-edit.json, 1 duck", 100, TAIL_WITHIN_MEDIAN },
};

typedef struct {
  GArray *ours;
  GArray *theirs;
  GArray *ratios;
  int n_abandoned;
  int n_disputed;
} Timings;

static void
clear_group(gpointer data)
{
  Group *group = data;

  g_free(group->name);
  g_ptr_array_unref(group->ponds);
}

static void
add_pond(GArray *groups, const char *source, const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  const int ducks = sdy_pond_get_ducks(pond);
  g_autofree char *name = ducks == 1
                              ? g_strdup_printf("%s, 1 duck", source)
                              : g_strdup_printf("%s, %d x %d, %d ducks", source, size, size, ducks);
  guint index = 0;

  while (index < groups->len && !g_str_equal(g_array_index(groups, Group, index).name, name))
    index++;
  if (index == groups->len) {
    const Group group = { g_steal_pointer(&name),
                          g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref) };

    g_array_append_val(groups, group);
  }
  g_ptr_array_add(g_array_index(groups, Group, index).ponds, sdy_pond_ref(pond));
}

static void
add_file(GArray *groups, const char *path)
{
  g_autoptr(GArray) levels = sdy_test_load_levels(path);
  g_autofree char *source = g_path_get_basename(path);

  for (guint i = 0; i < levels->len; i++) {
    const SdyPond *pond = g_array_index(levels, SdyTestLevel, i).pond;

    if (sdy_pond_is_finished(pond))
      add_pond(groups, source, pond);
  }
}

static void
add_corpora(GArray *groups)
{
  static const char *const names[] = { "community.json", "star-battle.json", "mid-edit.json" };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = sdy_test_find_corpus(names[i]);

    if (path != NULL)
      add_file(groups, path);
  }
}

static void
add_generated(GArray *groups)
{
  static const struct {
    int size, ducks, count;
  } shapes[] = { { 8, 1, 50 }, { 11, 1, 30 }, { 10, 2, 30 }, { 14, 3, 5 } };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    for (int seed = 0; seed < shapes[i].count; seed++) {
      const SdyRecipe recipe = { shapes[i].size, shapes[i].ducks, SDY_DIFFICULTY_HARD, seed };
      g_autoptr(SdyPond) pond = sdy_generate(&recipe, NULL);

      if (pond != NULL)
        add_pond(groups, "generated", pond);
    }
  }
  for (int i = 0; i < 30; i++) {
    g_autoptr(SdyPond) loose = sdy_test_random_pond(random, 12 + i % 15, 1);
    g_autoptr(SdyPond) dense = sdy_test_random_pond(random, 17, 4);

    add_pond(groups, "random", loose);
    add_pond(groups, "random", dense);
  }
}

static void
time_pond(Timings *timings, const SdyPond *pond)
{
  /* With one duck CaDiCaL either finishes soon or takes hours. */
  const double patience = sdy_pond_get_ducks(pond) == 1 ? 0.5 : 20;
  const SdySolveOptions options = { 2, SDY_BUDGET_UNLIMITED };
  const double start = sdy_bench_cpu_time();
  const SdySolveResult result = sdy_solve(pond, &options, NULL);
  const double middle = sdy_bench_cpu_time();
  const int count = sdy_cadical_count(pond, patience);
  const double end = sdy_bench_cpu_time();

  sdy_bench_add(timings->ours, middle - start);
  sdy_bench_add(timings->theirs, end - middle);
  sdy_bench_add(timings->ratios, (end - middle) / (middle - start));
  timings->n_abandoned += count < 0;
  timings->n_disputed += count >= 0 && (guint64) count != result.count;
}

static void
print_times(const char *solver, GArray *samples)
{
  g_print("  %-10s median %10.4f ms   slowest %10.3f ms\n", solver,
          1e3 * sdy_bench_quantile(samples, 0.5), 1e3 * sdy_bench_quantile(samples, 1));
}

static void
print_target(const Target *target, const Timings *timings, double speed_up)
{
  const gboolean to_median = target->tail == TAIL_WITHIN_MEDIAN;

  g_print("  target %dx: %s\n", target->speed_up, sdy_bench_judge(speed_up >= target->speed_up));
  if (target->tail != TAIL_FREE)
    g_print("  target slowest within CaDiCaL's %s: %s\n", to_median ? "median" : "slowest",
            sdy_bench_judge(sdy_bench_quantile(timings->ours, 1) <
                            sdy_bench_quantile(timings->theirs, to_median ? 0.5 : 1)));
}

/* Returns whether the solvers agreed. */
static gboolean
run_group(const Group *group)
{
  g_autoptr(GArray) ours = sdy_bench_samples_new();
  g_autoptr(GArray) theirs = sdy_bench_samples_new();
  g_autoptr(GArray) ratios = sdy_bench_samples_new();
  Timings timings = { ours, theirs, ratios };

  for (guint i = 0; i < group->ponds->len; i++)
    time_pond(&timings, group->ponds->pdata[i]);

  const double of_medians = sdy_bench_quantile(theirs, 0.5) / sdy_bench_quantile(ours, 0.5);
  const double by_pond = sdy_bench_quantile(ratios, 0.5);

  g_print("%s (%u)\n", group->name, group->ponds->len);
  print_times("SoDuckYou", ours);
  print_times("CaDiCaL", theirs);
  if (timings.n_abandoned > 0)
    g_print("  CaDiCaL was stopped unfinished on %d\n", timings.n_abandoned);
  if (timings.n_disputed > 0)
    g_print("  THE ANSWERS DIFFER on %d\n", timings.n_disputed);
  g_print("  speed-up: %.1fx between the medians, %.1fx as the median by pond\n", of_medians,
          by_pond);
  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    if (g_str_equal(targets[i].group, group->name))
      print_target(&targets[i], &timings, MIN(of_medians, by_pond));
  }
  return timings.n_disputed == 0;
}

int
main(int argc, char **argv)
{
  g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(Group));
  gboolean agreed = TRUE;

  g_array_set_clear_func(groups, clear_group);
  for (int i = 1; i < argc; i++)
    add_file(groups, argv[i]);
  if (argc == 1)
    add_corpora(groups);
  if (argc == 1 && groups->len == 0)
    add_generated(groups);
  for (guint i = 0; i < groups->len; i++)
    agreed &= run_group(&g_array_index(groups, Group, i));
  return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
