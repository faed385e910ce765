#include "sdy-bench.h"

#include <string.h>
#include <time.h>

double
sdy_bench_cpu_time(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

GArray *
sdy_bench_samples_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(double));
}

void
sdy_bench_add(GArray *samples, double value)
{
  g_array_append_val(samples, value);
}

static int
compare_doubles(gconstpointer a, gconstpointer b)
{
  const double left = *(const double *) a;
  const double right = *(const double *) b;

  return (left > right) - (left < right);
}

double
sdy_bench_quantile(GArray *samples, double fraction)
{
  g_return_val_if_fail(samples->len > 0, 0);

  g_array_sort(samples, compare_doubles);
  return g_array_index(samples, double, MIN((guint) (fraction * samples->len), samples->len - 1));
}

double
sdy_bench_mean(const GArray *samples)
{
  double sum = 0;

  for (guint i = 0; i < samples->len; i++)
    sum += g_array_index(samples, double, i);
  return sum / samples->len;
}

const char *
sdy_bench_judge(gboolean met)
{
  return met ? "met" : "MISSED";
}

double
sdy_bench_memory(const char *field)
{
  g_autofree char *status = NULL;

  if (!g_file_get_contents("/proc/self/status", &status, NULL, NULL))
    g_error("The memory in use cannot be read");
  return g_ascii_strtod(strstr(status, field) + strlen(field), NULL) / 1024;
}
