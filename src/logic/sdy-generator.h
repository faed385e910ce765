/* Makes ponds that have one solution, need no guessing and have a chosen grade. */
#pragma once

#include "sdy-deduce.h"

typedef struct {
  int size;
  int ducks;
  SdyDifficulty difficulty;
  guint64 seed;
} SdyRecipe;

/* Whether ponds of this size, duck count and difficulty can be made. The seed plays no part. */
gboolean sdy_recipe_is_possible(const SdyRecipe *recipe);
/* The grade of level `index`, from 0, in a set of `count` that climbs evenly through the grades. */
SdyDifficulty sdy_climbing_grade(SdyDifficulty easiest, SdyDifficulty hardest, guint index,
                                 guint count);

/* The same recipe gives the same pond on every machine within one release. NULL when it is
 * impossible, when it was cancelled, or when its bounded number of attempts ran out. */
SdyPond *sdy_generate(const SdyRecipe *recipe, GCancellable *cancellable);
