/* The ponds that the solver's benchmarks time. */
#pragma once

#include "sdy-pond.h"

/* One group has a source's one-duck ponds, and there is one for each other shape and label. */
typedef struct {
  char *name;
  GPtrArray *ponds;
} SdyPondGroup;

/* The SdyPondGroups of the level files. With none it takes the corpora, or generated ponds where
 * those are missing, and adds mid-edit giants and ponds of every kind, made from seeds. */
GArray *sdy_pond_groups_new(const char *const *paths);
