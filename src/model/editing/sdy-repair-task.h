/* Make Unique or Finish for Me, on another thread. */
#pragma once

#include "sdy-level.h"
#include "sdy-repair.h"

typedef struct {
  SdyRepairKind kind;
  SdyRepairOutcome outcome;
  SdyPond *pond; /* only with SDY_REPAIR_DONE */
} SdyRepairResult;

/* It leaves the level's locked patches alone. */
void sdy_repair_async(SdyLevel *level, SdyRepairKind kind, guint64 seed, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data);
/* NULL if it was cancelled. What it lends lasts as long as `result`. */
const SdyRepairResult *sdy_repair_finish(GAsyncResult *result);
