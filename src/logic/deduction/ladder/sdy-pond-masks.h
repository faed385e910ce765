/* A pond's counts as bitboards. A unit's number is kind × size + index. */
#pragma once

#include "sdy-bitboard.h"
#include "sdy-step.h"

enum {
  N_KINDS = SDY_N_UNIT_KINDS,
  MAX_UNITS = 2 * SDY_MAX_SIZE + SDY_MAX_PATCHES + 1,
};

typedef struct {
  int size;
  int ducks; /* in a line */
  int patches;
  int n_units;
  Bits all; /* but for the holes, which are in no unit */
  /* They are in a row and a column only. index_of gives them a patch after the last, which has no
   * squares and needs no ducks. */
  Bits without_patch;
  Bits given_ducks;
  Bits given_crosses;
  Bits units[MAX_UNITS];
  gint8 ducks_of[MAX_UNITS];
  Bits near_row[SDY_MAX_SIZE]; /* the line and its two neighbours */
  Bits near_col[SDY_MAX_SIZE];
  guint8 index_of[MAX_BITS][N_KINDS]; /* each square's row, column and patch */
} PondMasks;

void pond_masks_init(PondMasks *masks, const SdyPond *pond) PER_WIDTH(pond_masks_init);
Bits to_bits(const PondMasks *masks, const SdySquareSet *set) PER_WIDTH(to_bits);
SdySquareSet to_set(const PondMasks *masks, Bits squares) PER_WIDTH(to_set);

static inline SdySquare
square_at(const PondMasks *masks, int square)
{
  const guint8 *index = masks->index_of[square];

  return (SdySquare){ index[SDY_UNIT_ROW], index[SDY_UNIT_COLUMN] };
}

static inline int
unit_at(const PondMasks *masks, int square, int kind)
{
  return kind * masks->size + masks->index_of[square][kind];
}

static inline int
units_of_kind(const PondMasks *masks, int kind)
{
  return kind == SDY_UNIT_PATCH ? masks->patches : masks->size;
}

/* The square and those that touch it. */
static inline Bits
around(const PondMasks *masks, int square)
{
  return bits_and(masks->near_row[masks->index_of[square][SDY_UNIT_ROW]],
                  masks->near_col[masks->index_of[square][SDY_UNIT_COLUMN]]);
}

static inline SdyUnits
only_unit(const PondMasks *masks, int unit)
{
  const int kind = MIN(unit / masks->size, SDY_UNIT_PATCH);

  return sdy_units_of((SdyUnit){ kind, unit - kind * masks->size });
}

static inline SdyUnits
some_units(int kind, guint64 members)
{
  SdyUnits units = { 0 };

  units.of_kind[kind] = members;
  return units;
}

static inline Bits
squares_of(const PondMasks *masks, SdyUnits units)
{
  Bits squares = NO_BITS;

  for (int kind = 0; kind < N_KINDS; kind++) {
    FOR_EACH_MEMBER (index, units.of_kind[kind])
      squares = bits_or(squares, masks->units[kind * masks->size + index]);
  }
  return squares;
}
