/* Makes ponds that have one solution, need no what-if and have a chosen grade. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-recipe.h"

/* For a pond that many will play, and that is worth a longer search. */
typedef struct {
  int candidates;  /* the one that flows best is taken */
  int least_score; /* the search goes on until one has a score within these */
  int most_score;
} SdyAudition;

/* The same recipe gives the same pond on every machine within one release. NULL when it is
 * impossible, when it was cancelled, or when its bounded number of attempts ran out. */
SdyPond *sdy_generate(const SdyRecipe *recipe, GCancellable *cancellable);
/* If no candidate has a score within the limits, it gives the nearest. */
SdyPond *sdy_generate_best(const SdyRecipe *recipe, const SdyAudition *audition,
                           GCancellable *cancellable);
