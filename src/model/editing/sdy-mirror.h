/* Drawing with symmetry: what is done to some squares is done to their images too. */
#pragma once

#include "sdy-shape.h"

typedef enum {
  SDY_MIRROR_NONE,
  SDY_MIRROR_HALF_TURN,
  SDY_MIRROR_QUARTER_TURN,
  SDY_MIRROR_DIAGONAL,
  SDY_MIRROR_LEFT_RIGHT,
  SDY_N_MIRRORS,
} SdyMirror;

/* Repeating it gives all the images of a square. */
SdySymmetry sdy_mirror_get_symmetry(SdyMirror mirror);
/* Each image of a patch is a patch of its own, unless it meets the patch. `symbol` may be any. */
SdyPond *sdy_mirror_paint(SdyMirror mirror, const SdyPond *pond, const SdySquareSet *squares,
                          char symbol);
/* The first letter that is on no square and not in `taken`; SDY_UNPAINTED if there is none. */
char sdy_find_free_letter(const SdyPond *pond, const char *taken);
