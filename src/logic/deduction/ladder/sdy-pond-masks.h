/* A pond's rows, columns and patches as bitboards. A unit's number is kind × size + index. */
#pragma once

#include "sdy-bitboard.h"
#include "sdy-step.h"

enum {
  N_KINDS = 3,
  MAX_UNITS = N_KINDS * SDY_MAX_SIZE,
};

typedef struct {
  int size;
  int ducks;
  int patches;    /* those from this index on have no squares and need no ducks */
  Bits all;       /* but for the holes, which are in no unit */
  Bits unpainted; /* they are in no patch, but index_of gives them the first empty one */
  Bits units[MAX_UNITS];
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

/* The square and those that touch it. */
static inline Bits
around(const PondMasks *masks, int square)
{
  return bits_and(masks->near_row[masks->index_of[square][SDY_UNIT_ROW]],
                  masks->near_col[masks->index_of[square][SDY_UNIT_COLUMN]]);
}

static inline SdyUnitSet
only_unit(const PondMasks *masks, int unit)
{
  return (SdyUnitSet){ unit / masks->size, 1U << unit % masks->size };
}

static inline int
first_unit(const PondMasks *masks, SdyUnitSet units)
{
  return (int) units.kind * masks->size + __builtin_ctz(units.members);
}

static inline Bits
squares_of(const PondMasks *masks, SdyUnitSet units)
{
  Bits squares = NO_BITS;

  FOR_EACH_MEMBER (index, units.members)
    squares = bits_or(squares, masks->units[units.kind * masks->size + index]);
  return squares;
}
