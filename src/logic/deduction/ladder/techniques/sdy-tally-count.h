/* The arithmetic of one tally: what follows from some units that need ducks and some with room. */
#pragma once

#include "sdy-blocks.h"

enum {
  /* A count is given up when its demand has room for more ducks than this beyond those that it must
   * hold. One supposed duck seldom takes away more. */
  MOST_SPARE = 2,
};

/* What some units leave for blocks to cover. */
typedef struct {
  Demand demand;      /* open squares in more units that need ducks than units with room */
  Bits surplus;       /* open squares where it is the other way round */
  Bits surplus_twice; /* by two units or more */
  int ducks;          /* the demand holds at least this many, and more for each in the surplus */
} Count;

/* All that need ducks come before any with room. No square may be in three of them. */
static inline Count
count_needing(const Board *board, const Count *count, int unit)
{
  const Bits squares = open_in(board, unit);

  return (Count){
    .demand = { bits_or(count->demand.squares, squares),
                bits_or(count->demand.twice, bits_and(count->demand.squares, squares)) },
    .ducks = count->ducks + board->need[unit],
  };
}

static inline Count
count_with_room(const Board *board, const Count *count, int unit)
{
  const Bits squares = open_in(board, unit);

  return (Count){
    .demand = demand_less(count->demand, squares),
    .surplus = bits_or(count->surplus, bits_minus(squares, count->demand.squares)),
    .surplus_twice = bits_or(count->surplus_twice, bits_and(count->surplus, squares)),
    .ducks = count->ducks - board->need[unit],
  };
}

/* What a count settles. */
typedef struct {
  Bits
      wasted; /* with nothing supposed: the room is just enough, and a duck here would waste some */
  Bits crosses; /* a duck supposed on any one of these leaves too little room */
  Bits ducks;   /* and so does a cross on any one of these */
} Settled;

/* It supposes ducks only on `duck_trials`, and crosses only on `cross_trials`. Returns whether it
 * settled anything. */
gboolean examine_tally(const Board *board, const Count *count, Bits duck_trials, Bits cross_trials,
                       Settled *settled) PER_WIDTH(examine_tally);
/* Fills in the step's tally and groups. */
void add_tally(const Board *board, const Inference *inference, SdyStep *step) PER_WIDTH(add_tally);
