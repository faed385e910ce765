/* A pond's verdict and grade together, as a level card or `check` shows them. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-solver.h"

typedef struct {
  SdyVerdict verdict;
  SdyDifficulty difficulty; /* SDY_DIFFICULTY_NONE unless the verdict is one solution */
} SdyAssessment;

SdyAssessment sdy_assess(const SdyPond *pond, guint64 budget, GCancellable *cancellable);
