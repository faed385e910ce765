/* Makes ponds on which to practise one technique. */
#pragma once

#include "sdy-pond.h"
#include "sdy-technique.h"

#include <gio/gio.h>

typedef struct {
  int size;
  int ducks;
  SdyTechnique technique;
  guint64 seed;
} SdyPracticeRecipe;

/* The sizes at which such ponds can be made, which are all from `smallest` to `largest`. FALSE if
 * there are none: no pond yields to crossing out alone, for one. */
gboolean sdy_practice_get_sizes(SdyTechnique technique, int ducks, int *smallest, int *largest);
gboolean sdy_practice_is_possible(const SdyPracticeRecipe *recipe);

/* A pond with one solution, whose hints use the technique and no later one. The same recipe gives
 * the same pond on every machine. NULL when it is impossible, when it was cancelled, or when its
 * bounded work ran out. */
SdyPond *sdy_generate_practice(const SdyPracticeRecipe *recipe, GCancellable *cancellable);
