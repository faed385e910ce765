/* Measures how long the solver's budgets last at worst, and how soon it heeds a cancellation.
 *
 *   bench-budget [LEVEL-FILE...]
 *
 * It counts all solutions of blank and random ponds, and of the levels given or else the corpus. */
#include "sdy-bench.h"
#include "sdy-solver.h"
#include "sdy-test.h"

#include <pthread.h>
#include <time.h>

typedef struct {
  GCancellable *cancellable;
  gulong delay;
  clockid_t solver_clock;
  double cancelled_at; /* in the solver's CPU time */
} Alarm;

static void
add_levels(GPtrArray *ponds, const char *path)
{
  g_autoptr(GArray) levels = sdy_test_load_levels(path);

  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_add(ponds, sdy_pond_ref(g_array_index(levels, SdyTestLevel, i).pond));
}

static void
add_endless_ponds(GPtrArray *ponds)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int ducks = 1; ducks <= SDY_MAX_DUCKS; ducks++) {
    g_ptr_array_add(ponds, sdy_pond_new_blank(SDY_MAX_SIZE, ducks));
    for (int i = 0; i < 4; i++)
      g_ptr_array_add(ponds, sdy_test_random_pond(random, SDY_MAX_SIZE, ducks));
  }
}

/* Prints the longest run, and drops the ponds that finish within the budget. */
static void
time_budget(GPtrArray *ponds, const char *name, guint64 budget)
{
  double longest = 0;

  for (guint i = ponds->len; i-- > 0;) {
    const double start = sdy_bench_cpu_time();
    const SdySolveResult result =
        sdy_solve(ponds->pdata[i], &(SdySolveOptions){ G_MAXUINT64, budget }, NULL);
    const double spent = sdy_bench_cpu_time() - start;

    longest = MAX(longest, spent);
    if (result.complete)
      g_ptr_array_remove_index(ponds, i);
  }
  g_print("%s budget: %.3f s at worst; %u ponds use it up\n", name, longest, ponds->len);
}

static gpointer
ring(gpointer data)
{
  Alarm *alarm = data;
  struct timespec now;

  g_usleep(alarm->delay);
  clock_gettime(alarm->solver_clock, &now);
  alarm->cancelled_at = (double) now.tv_sec + (double) now.tv_nsec / 1e9;
  g_cancellable_cancel(alarm->cancellable);
  return NULL;
}

static void
time_cancellation(GArray *samples, const SdyPond *pond, gulong delay)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const SdySolveOptions options = { G_MAXUINT64, SDY_BUDGET_UNLIMITED };
  Alarm alarm = { cancellable, delay };

  pthread_getcpuclockid(pthread_self(), &alarm.solver_clock);

  GThread *thread = g_thread_new("alarm", ring, &alarm);
  const gboolean complete = sdy_solve(pond, &options, cancellable).complete;
  const double stopped_at = sdy_bench_cpu_time();

  g_thread_join(thread);
  if (!complete)
    sdy_bench_add(samples, stopped_at - alarm.cancelled_at);
}

static void
time_cancellations(const GPtrArray *ponds)
{
  g_autoptr(GArray) samples = sdy_bench_samples_new();

  for (guint i = 0; i < ponds->len; i++) {
    for (gulong delay = 1000; delay < 100000; delay += delay / 2)
      time_cancellation(samples, ponds->pdata[i], delay);
  }
  g_print("Cancelling: median %.3f ms, slowest %.3f ms of %u\n",
          1e3 * sdy_bench_quantile(samples, 0.5), 1e3 * sdy_bench_quantile(samples, 1),
          samples->len);
}

int
main(int argc, char **argv)
{
  g_autoptr(GPtrArray) ponds = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref);
  g_autofree char *corpus = sdy_test_find_corpus("star-battle.json");

  for (int i = 1; i < argc; i++)
    add_levels(ponds, argv[i]);
  if (argc == 1 && corpus != NULL)
    add_levels(ponds, corpus);
  add_endless_ponds(ponds);
  time_budget(ponds, "Quick", SDY_BUDGET_QUICK);
  time_cancellations(ponds);
  time_budget(ponds, "Normal", SDY_BUDGET_NORMAL);
  return EXIT_SUCCESS;
}
