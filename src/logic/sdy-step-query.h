/* What is asked of the techniques about one position. */
#pragma once

#include "sdy-step.h"

typedef struct {
  SdyTechniqueSet techniques; /* tight fit and last square come together */
  const SdySquare *square;    /* the steps are to settle this one; with NULL, to place any duck */
  gboolean directly;          /* in one step, after any notes that it needs */
  gboolean prefer_contradiction; /* even to an easier step */
  gboolean as_drawn; /* the pond may be unfinished, but all its painted patches are finished */
} SdyStepQuery;
