/* Moving borders until logic alone finds the planted ducks. */
#pragma once

#include "sdy-effort.h"
#include "sdy-looks.h"

typedef struct {
  SdyDifficulty easiest; /* the range of grades that will do */
  SdyDifficulty hardest;
  SdyPatchLimits limits;
} SdyGoal;

/* The layout must be painted, with the planted ducks as a solution. Fails when it gets stuck. */
gboolean sdy_tune(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort);
/* Calms the outlines of a layout that meets the goal, as far as it keeps meeting it. */
void sdy_polish(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort);
