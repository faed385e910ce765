/* Work on all cores, with its results in order. */
#pragma once

#include "sdy-solver.h"

/* The command line need not stay responsive, so its searches get more steps than the window's. */
#define SDY_BATCH_BUDGET (10 * SDY_BUDGET_NORMAL)

typedef struct {
  /* Runs on any thread, and fills in `result`, which starts as zeros. */
  void (*work)(guint index, gpointer result, gconstpointer data);
  /* Runs on the calling thread, for each index in turn. */
  void (*finish)(guint index, gpointer result, gpointer data);
  gsize result_size;
} SdyBatch;

void sdy_batch_run(const SdyBatch *batch, guint count, gpointer data);
