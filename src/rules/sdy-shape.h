/* A pond's shape: turning, relettering and resizing it, its pieces, and its fingerprints. */
#pragma once

#include "sdy-pond.h"

/* The values are bits: transpose first (4), then mirror the rows (2) and the columns (1). */
typedef enum {
  SDY_SYMMETRY_IDENTITY,
  SDY_SYMMETRY_FLIP_HORIZONTAL,
  SDY_SYMMETRY_FLIP_VERTICAL,
  SDY_SYMMETRY_HALF_TURN,
  SDY_SYMMETRY_TRANSPOSE,
  SDY_SYMMETRY_TURN_RIGHT,
  SDY_SYMMETRY_TURN_LEFT,
  SDY_SYMMETRY_ANTITRANSPOSE,
  SDY_SYMMETRY_COUNT,
} SdySymmetry;

typedef struct {
  char text[21]; /* 20 hexadecimal digits */
} SdyFingerprint;

SdySquare sdy_square_transform(SdySquare square, int size, SdySymmetry symmetry);
SdySquareSet sdy_set_transform(const SdySquareSet *squares, int size, SdySymmetry symmetry);
/* How often it is applied before every square is back: 1, 2, or 4 for a quarter turn. */
int sdy_symmetry_count_images(SdySymmetry symmetry);
/* The squares and all their images. */
SdySquareSet sdy_set_with_images(const SdySquareSet *squares, int size, SdySymmetry symmetry);
SdyPond *sdy_pond_transform(const SdyPond *pond, SdySymmetry symmetry);
/* Letters the patches A, B, C… in reading order. */
SdyPond *sdy_pond_reletter(const SdyPond *pond);
/* Keeps the top left corner, with its givens; new squares are unpainted. */
SdyPond *sdy_pond_resize(const SdyPond *pond, int size);
/* The same value for all ponds that are turns, flips or reletterings of each other. */
SdyPond *sdy_pond_canonical(const SdyPond *pond);

/* The squares joined to `start` by sides that share its symbol. */
SdySquareSet sdy_pond_get_piece(const SdyPond *pond, SdySquare start);
/* Fills in how many pieces each patch has, and returns how many patches have several. */
int sdy_pond_count_pieces(const SdyPond *pond, int pieces[SDY_MAX_PATCHES]);
gboolean sdy_pond_has_split_patch(const SdyPond *pond);

/* Names the shape, duck counts and givens, whatever the letters. Stored progress is keyed by it, so
 * it must never change. */
SdyFingerprint sdy_pond_fingerprint(const SdyPond *pond);
