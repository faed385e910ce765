/* The steps that solve a pond, as far as they go. sdy-deduce.h makes and frees them. */
#pragma once

#include "sdy-step.h"

typedef struct {
  GPtrArray *steps;     /* SdyStep */
  GPtrArray *positions; /* the SdyPosition before each step, and then the one after the last */
  SdyTechniqueSet techniques; /* those of the steps */
  SdyStep *contradiction;     /* why there is no solution, when the steps lead to that; or NULL */
  const SdyPosition *contradicted_in; /* the first or last of the positions: where that starts */
  gboolean solved;                    /* by logic alone, with no reveal */
  SdyDifficulty difficulty;           /* that of the hardest step, if they place every duck */
} SdyExplanation;
