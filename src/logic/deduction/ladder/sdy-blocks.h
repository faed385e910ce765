/* Covering squares with 2 × 2 blocks. A block holds one duck at most, so the number of blocks
 * bounds the ducks in a way that a player can check. */
#pragma once

#include "sdy-room.h"

/* Squares that are to be covered. */
typedef struct {
  Bits squares;
  Bits twice; /* those of them on which a duck counts twice, and which so take two blocks */
} Demand;

/* What is left after covering `squares` once. */
static inline Demand
demand_less(Demand demand, Bits squares)
{
  return (Demand){ bits_or(bits_minus(demand.squares, squares), demand.twice),
                   bits_minus(demand.twice, squares) };
}

static inline Demand
demand_without(Demand demand, Bits squares)
{
  return (Demand){ bits_minus(demand.squares, squares), bits_minus(demand.twice, squares) };
}

/* Like fit_ducks(), but for the double squares, which it fills first. With those it may count less
 * than the best placing would. */
static inline int
fit_on_demand(const PondMasks *masks, Demand demand, int limit, Bits *placed)
{
  if (!bits_any(demand.twice))
    return fit_ducks(masks, demand.squares, limit, placed);

  Bits doubled;
  int count = 2 * fit_ducks(masks, demand.twice, (limit + 1) / 2, &doubled);
  FOR_EACH_BIT (square, doubled)
    demand.squares = bits_minus(demand.squares, around(masks, square));
  count += fit_ducks(masks, demand.squares, limit - count, placed);
  *placed = bits_or(*placed, doubled);
  return count;
}

/* Whether at most `count` blocks cover the demand. If so, and unless `parts` is NULL, it gains the
 * Bits that each block covers, in reading order. */
gboolean cover_with_blocks(const PondMasks *masks, Demand demand, int count, GArray *parts)
    PER_WIDTH(cover_with_blocks);
/* The same parts as SdySquareSets, or NULL if there is no such cover. */
GArray *split_into_groups(const PondMasks *masks, Demand demand, int count)
    PER_WIDTH(split_into_groups);
