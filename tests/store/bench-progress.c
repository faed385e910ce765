/* What saving a move costs, with nothing solved and with thousands of levels solved. */
#include "sdy-bench.h"
#include "sdy-progress.h"
#include "sdy-test.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <time.h>

enum {
  MOVES = 300,
  SOLVED = 5000,
};

typedef struct {
  double main_thread;
  double all_threads;
} Cost;

static SdyLevel *
new_level(GRand *random)
{
  g_autoptr(SdyPond) pond = sdy_test_random_pond(random, 10, 1);

  return sdy_level_new("Level", pond, FALSE, NULL);
}

static Cost
measure_moves(SdyWriter *writer, SdyProgress *progress, SdyLevel *level)
{
  g_autoptr(SdyPosition) position = sdy_test_position("0,1 2,5 4,3 6,8");
  g_autoptr(SdyMarkings) markings = sdy_markings_new(position);
  g_autoptr(GArray) samples = sdy_bench_samples_new();

  sdy_writer_flush(writer);

  const clock_t start = clock();
  for (int move = 0; move < MOVES; move++) {
    const double before = sdy_bench_cpu_time();

    sdy_progress_save_board(progress, &(SdySavedBoard){ level, markings, move });
    sdy_bench_add(samples, sdy_bench_cpu_time() - before);
    sdy_writer_flush(writer);
  }
  return (Cost){ sdy_bench_quantile(samples, 0.5),
                 (double) (clock() - start) / CLOCKS_PER_SEC / MOVES };
}

static void
solve_many(SdyProgress *progress, GRand *random)
{
  const SdySolve solve = { 60000, FALSE, sdy_test_set("0,0 1,2 2,4 3,6 4,8 5,1 6,3 7,5 8,7 9,9") };

  for (int i = 0; i < SOLVED; i++) {
    g_autoptr(SdyLevel) level = new_level(random);

    sdy_progress_record_solve(progress, level, &solve);
  }
}

static void
remove_files(const char *config)
{
  const char *const names[] = { "soduckyou/progress.ini", "soduckyou/board.ini", "soduckyou", "" };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = g_build_filename(config, names[i], NULL);

    g_remove(path);
  }
}

int
main(void)
{
  g_autofree char *config = g_dir_make_tmp("soduckyou-bench-XXXXXX", NULL);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SdyLevel) level = new_level(random);

  g_assert_nonnull(config);
  g_setenv("XDG_CONFIG_HOME", config, TRUE);
  g_setenv("GSETTINGS_BACKEND", "keyfile", TRUE);

  g_autoptr(SdyWriter) writer = sdy_writer_new();
  SdyProgress *progress = sdy_progress_new(writer);
  const Cost few = measure_moves(writer, progress, level);
  solve_many(progress, random);
  g_object_unref(progress);

  const double before = sdy_bench_cpu_time();
  progress = sdy_progress_new(writer);
  const double opening = sdy_bench_cpu_time() - before;
  const Cost many = measure_moves(writer, progress, level);
  g_object_unref(progress);
  remove_files(config);

  printf("CPU time to save a move   none solved   %d solved   ratio\n", SOLVED);
  printf("  main thread             %8.1f µs   %8.1f µs   %.2f\n", few.main_thread * 1e6,
         many.main_thread * 1e6, many.main_thread / few.main_thread);
  printf("  all threads             %8.1f µs   %8.1f µs   %.2f\n", few.all_threads * 1e6,
         many.all_threads * 1e6, many.all_threads / few.all_threads);
  printf("Opening progress with %d solved: %.1f ms\n", SOLVED, opening * 1e3);
  return 0;
}
