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
/* Reports what follows when the inference's evidence must hold `count` ducks. */
void examine_room(Board *board, Inference *inference, int count) PER_WIDTH(examine_room);

static inline int
room_in(const PondMasks *masks, Bits squares, int limit)
{
  Bits placed;

  return fit_ducks(masks, squares, limit, &placed);
}
