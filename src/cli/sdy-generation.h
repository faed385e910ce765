/* Making the levels that `generate` is asked for. */
#pragma once

#include "sdy-commands.h"
#include "sdy-generator.h"
#include "sdy-level.h"
#include "sdy-shape.h"

typedef struct {
  SdyRecipe recipe;              /* with the first level's difficulty; a picture may have none */
  SdyDifficulty hardest;         /* the last level's */
  const SdyTechnique *technique; /* in place of a difficulty, or NULL */
  SdySymmetry symmetry;
  SdyLevel *picture; /* or NULL */
  guint count;
} SdyGeneration;

/* Prints the levels, and why any of them could not be made as asked. */
SdyExit sdy_generation_run(const SdyGeneration *generation, gboolean json);
