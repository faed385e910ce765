/* A booklet's first page: its title, and the rules by example. */
#pragma once

#include "sdy-page.h"
#include "sdy-pond.h"

typedef struct {
  const char *title;
  const char *contents; /* such as "30 ponds · Easy to Hard" */
  const char *note;     /* what the booklet's ponds have that the examples lack, or "" */
  gboolean colour;
  int ducks;                        /* the smallest count among the ponds */
  int more_ducks;                   /* the next one, or 0 when all have the same */
  int patch_ducks;                  /* in a patch of the first ponds that have any; 0 if none has */
  gboolean kinds[SDY_N_POND_KINDS]; /* those among the ponds */
} SdyCover;

void sdy_paint_cover(cairo_t *cr, const SdyCover *cover, SdyBox box);
