/* Two in Two and Counting: some units lie within others that take just as many ducks. */
#pragma once

#include "sdy-ladder-board.h"

/* If the open squares of `inner` lie within `outer`, its ducks count towards those of `outer`. */
void examine_count(Board *board, SdyUnitSet inner, SdyUnitSet outer) PER_WIDTH(examine_count);
