/* Two in Two and Counting: some units lie within others that take just as many ducks. */
#pragma once

#include "sdy-ladder-board.h"

/* If the open squares of `needs` lie within `room`, its ducks count towards those of `room`. */
void examine_count(Board *board, const Side *needs, const Side *room) PER_WIDTH(examine_count);

/* By the number of counts on the larger side. */
static inline SdyTechnique
counting_technique(const Side *needs, const Side *room)
{
  const int size = MAX(size_of_side(needs), size_of_side(room));

  return size == 1   ? SDY_TECHNIQUE_CONFINED
         : size == 2 ? SDY_TECHNIQUE_PAIR
                     : SDY_TECHNIQUE_COUNTING;
}
