/* The arithmetic that all inferences share: the ducks needed, against the room for them. */
#pragma once

#include "sdy-ladder-board.h"

typedef struct {
  Bits squares; /* the open ones */
  Bits twice;   /* those of them that are in more than one count */
  int ducks;    /* still needed, or still allowed */
} Sum;

Sum sum_needs(const Board *board, const Side *side) PER_WIDTH(sum_needs);
Sum sum_room(const Board *board, const Side *side) PER_WIDTH(sum_room);

/* Where a count that uses up all its room leaves no duck: outside the needs, or in two rooms. */
static inline Bits
wasteful_squares(const Sum *needs, const Sum *room)
{
  return bits_or(bits_minus(room->squares, needs->squares), room->twice);
}

/* What a duck on one square does to some squares that must hold ducks. */
typedef struct {
  gboolean crowds;
  Side filled;  /* the fewest units and notes that it must fill for that */
  Bits settled; /* by touching it, and by those */
} Crowding;

/* Of the notes, the duck may fill those in `notes`. */
Crowding find_crowding_by(const Board *board, Bits squares, int count, int square,
                          const Side *notes) PER_WIDTH(find_crowding_by);

/* Tries any inference but a what-if on a board with other marks. Returns whether it still settles
 * one of its squares, makes its note, or has become a contradiction; it is changed to say which. */
gboolean recheck(const Board *board, Inference *inference) PER_WIDTH(recheck);
