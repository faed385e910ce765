/* What all benchmarks share. Samples are GArrays of double. */
#pragma once

#include <glib.h>

/* The CPU time that this thread has used, in seconds. Other load on the machine barely moves it. */
double sdy_bench_cpu_time(void);
/* A field of /proc/self/status, such as "VmRSS:" or the peak, "VmHWM:", in MiB. */
double sdy_bench_memory(const char *field);

GArray *sdy_bench_samples_new(void);
void sdy_bench_add(GArray *samples, double value);
/* 0.5 gives the median and 1 the largest. Sorts the samples. */
double sdy_bench_quantile(GArray *samples, double fraction);
double sdy_bench_mean(const GArray *samples);
/* "met" or "MISSED", to print beside a target. */
const char *sdy_bench_judge(gboolean met);
