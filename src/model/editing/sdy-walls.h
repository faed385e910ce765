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

/* As text, each wall is the squares on its two sides, counted from 0: "0,0-0,1 2,3-3,3". */
char *sdy_walls_to_text(const SdyWalls *walls);
/* Leaves out whatever is not a wall inside a pond of that size. `text` may be NULL. */
SdyWalls sdy_walls_from_text(const char *text, int size);

/* Where a square goes, for sdy_walls_move(). */
typedef SdySquare (*SdyMoveSquare)(SdySquare square, int size, gconstpointer how);
/* A wall goes if its two squares are parted. */
SdyWalls sdy_walls_move(const SdyWalls *walls, int size, SdyMoveSquare move, gconstpointer how);
void sdy_walls_remove_around(SdyWalls *walls, const SdySquareSet *squares);

/* The pond's own borders, together with `loose`: walls that enclose nothing yet. */
SdyWalls sdy_walls_of(const SdyPond *pond, const SdyWalls *loose);
/* Repaints the pond to suit the walls, and takes its borders out of them, leaving the loose ones.
 * Of a patch that they divide, the largest part keeps the letter. The largest part of an unpainted
 * area stays unpainted, unless it is all that the pond lacks. */
SdyPond *sdy_walls_paint(SdyWalls *walls, const SdyPond *pond);
