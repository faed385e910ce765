/* The search for places where a pond might be, from the coarsest scale to the finest. */
#pragma once

#include "sdy-raster.h"

typedef struct SdySearch SdySearch;

SdySearch *sdy_search_new(const SdyPyramid *pyramid, GCancellable *cancellable);
void sdy_search_free(SdySearch *self);
/* The SdyGrids that the next scale adds: lattices and then divided outlines, the largest first.
 * NULL after the last, or once it is
 * cancelled. */
GArray *sdy_search_next_scale(SdySearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdySearch, sdy_search_free)
