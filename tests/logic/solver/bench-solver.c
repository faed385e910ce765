/* Times the verdict "none, one or several" beside CaDiCaL, and checks that the two agree.
 *
 *   bench-solver [LEVEL-FILE...]
 *
 * Without files it takes the corpora, or generated ponds where those are missing, and ponds of
 * every kind. */
#include "sdy-bench.h"
#include "sdy-cadical.h"
#include "sdy-pond-groups.h"
#include "sdy-solver.h"

typedef enum {
  TAIL_FREE,
  TAIL_WITHIN_SLOWEST,
  TAIL_WITHIN_MEDIAN
} Tail;

typedef struct {
  const char *group;
  int of_medians;
  int of_totals;
  Tail tail; /* which of CaDiCaL's times our slowest must beat */
} Target;

static const Target targets[] = {
  { "community.json, 1 duck", 50, 50 },
  { "star-battle.json, hard, 10 x 10, 2 ducks", 40, 32 },
  { "star-battle.json, hard, 14 x 14, 3 ducks", 12, 20 },
  { "star-battle.json, 17 x 17, 4 ducks", 5, 15 },
  { "star-battle.json, 21 x 21, 5 ducks", 2, 15, TAIL_WITHIN_SLOWEST },
  { "mid-edit.json, 1 duck", 100, 100, TAIL_WITHIN_MEDIAN },
};

typedef struct {
  GArray *ours;
  GArray *theirs;
  GArray *ratios;
  int n_abandoned;
  int n_disputed;
} Timings;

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

static double
total(const GArray *samples)
{
  return sdy_bench_mean(samples) * samples->len;
}

static void
print_times(const char *solver, GArray *samples)
{
  g_print("  %-10s median %10.4f ms   slowest %10.3f ms   total %10.3f ms\n", solver,
          1e3 * sdy_bench_quantile(samples, 0.5), 1e3 * sdy_bench_quantile(samples, 1),
          1e3 * total(samples));
}

static void
print_target(const Target *target, const Timings *timings, double speed_up)
{
  const gboolean to_median = target->tail == TAIL_WITHIN_MEDIAN;

  g_print("  target %dx in the median: %s\n", target->of_medians,
          sdy_bench_judge(speed_up >= target->of_medians));
  g_print("  target %dx in total: %s\n", target->of_totals,
          sdy_bench_judge(total(timings->theirs) >= target->of_totals * total(timings->ours)));
  if (target->tail != TAIL_FREE)
    g_print("  target slowest within CaDiCaL's %s: %s\n", to_median ? "median" : "slowest",
            sdy_bench_judge(sdy_bench_quantile(timings->ours, 1) <
                            sdy_bench_quantile(timings->theirs, to_median ? 0.5 : 1)));
}

/* Returns whether the solvers agreed. */
static gboolean
run_group(const SdyPondGroup *group)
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
  g_print("  speed-up: %.1fx between the medians, %.1fx as the median by pond, %.1fx in total\n",
          of_medians, by_pond, total(theirs) / total(ours));
  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    if (g_str_equal(targets[i].group, group->name))
      print_target(&targets[i], &timings, MIN(of_medians, by_pond));
  }
  return timings.n_disputed == 0;
}

int
main(int argc, char **argv)
{
  g_autoptr(GArray) groups = sdy_pond_groups_new((const char *const *) argv + 1);
  gboolean agreed = TRUE;

  for (guint i = 0; i < groups->len; i++)
    agreed &= run_group(&g_array_index(groups, SdyPondGroup, i));
  return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
