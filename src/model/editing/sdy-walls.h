/* Drawing a pond by its walls, as on paper: the patches are whatever the walls enclose. */
#pragma once

#include "sdy-mirror.h"

/* The squares that have a wall on their right side, and those that have one below. */
typedef struct {
  SdySquareSet right;
  SdySquareSet below;
} SdyWalls;

/* In both, the squares share a side. */
gboolean sdy_walls_have(const SdyWalls *walls, SdySquare a, SdySquare b);
void sdy_walls_set(SdyWalls *walls, SdySquare a, SdySquare b, gboolean present);

/* The pond's own borders, together with `loose`: walls that enclose nothing yet. */
SdyWalls sdy_walls_of(const SdyPond *pond, const SdyWalls *loose);
/* Repaints the pond to suit the walls, and takes its borders out of them, leaving the loose ones.
 * Of a patch that they divide, the largest part keeps the letter. The largest part of an unpainted
 * area stays unpainted, unless it is all that the pond lacks. */
SdyPond *sdy_walls_paint(SdyWalls *walls, const SdyPond *pond);
