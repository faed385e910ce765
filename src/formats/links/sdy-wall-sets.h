/* A pond as the walls between its squares, which is how links and codes store it. */
#pragma once

#include "sdy-pond.h"

enum {
  /* The walls of the largest pond, with room for padding. */
  SDY_MAX_WALL_BITS = 2 * SDY_MAX_SQUARES,
};

typedef struct {
  int size;
  SdySquareSet right; /* the squares with a wall on that side */
  SdySquareSet below;
  SdySquareSet holes;
  SdySquareSet water;
} SdyWallSets;

/* Fails when walls would not give the same patches back, but fills them in even so. */
gboolean sdy_wall_sets_from_pond(SdyWallSets *walls, const SdyPond *pond, GError **error);
/* For a format that has walls and nothing else. */
gboolean sdy_wall_sets_check_no_holes(const SdyWallSets *walls, GError **error);
/* The areas that the walls enclose, lettered in reading order. */
SdyPond *sdy_wall_sets_to_pond(const SdyWallSets *walls, int ducks, GError **error);

/* The square with the nth of the walls that have a square on their right, counted row by row. */
SdySquare sdy_right_wall(int n, int size);

/* Both work on `width` bits to a character, highest first, with one bit to a byte in `bits`. */
void sdy_wall_bits_write(GString *out, const guint8 *bits, int count, const char *alphabet,
                         int width);
gboolean sdy_wall_bits_read(const char *text, int length, const char *alphabet, int width,
                            guint8 *bits, GError **error);
/* Fails when `text` goes on after `length` characters. */
gboolean sdy_wall_bits_check_end(const char *text, int length, GError **error);
