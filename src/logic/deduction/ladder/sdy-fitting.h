/* How many ducks fit in some squares without touching, and what follows when they barely do. */
#pragma once

#include "sdy-ladder-board.h"

enum {
  SPARE_DUCKS = 2, /* fitting this many more than are needed spares most later searches */
};

/* Fits as many ducks on `squares` as it can, but no more than `limit`, and returns how many. */
int fit_ducks(const PondMasks *masks, Bits squares, int limit, Bits *placed) PER_WIDTH(fit_ducks);
/* The squares that every way to fit `count` ducks uses. `candidates` is one such way. */
Bits find_forced(const PondMasks *masks, Bits squares, int count, Bits candidates)
    PER_WIDTH(find_forced);
/* The open squares where a duck would leave `squares` without room for `count`. `placed` is a way
 * to fit that many and `spare` more. */
Bits find_crowding_squares(const Board *board, Bits squares, int count, Bits placed, int spare)
    PER_WIDTH(find_crowding_squares);
/* Reports what follows, for the reason in `inference`, when `squares` must hold `count` ducks. */
void examine_room(Board *board, Inference *inference, Bits squares, int count)
    PER_WIDTH(examine_room);

/* A 2 × 2 block holds one duck at most, so blocks bound the room in a way that a player can check.
 * Fills `parts` with what each of at most `count` blocks covers, and returns how many there are, or
 * -1 if they are not enough. Which way the blocks lean first may give another cover. */
int cover_with_blocks(const PondMasks *masks, Bits squares, int count, gboolean lean_left,
                      Bits *parts) PER_WIDTH(cover_with_blocks);

static inline int
room_in(const PondMasks *masks, Bits squares, int limit)
{
  Bits placed;

  return fit_ducks(masks, squares, limit, &placed);
}

/* Whether `squares` cannot hold `count` ducks with one on `square`, which settles `settled`. */
static inline gboolean
is_crowded_by(const PondMasks *masks, Bits squares, int count, int square, Bits settled)
{
  const int others = count - bits_has(squares, square);

  return room_in(masks, bits_minus(squares, settled), others) < others;
}
