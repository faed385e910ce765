/* What If and Deep What If: a supposed duck leads to a dead end. */
#pragma once

#include "sdy-ladder-board.h"

/* A copy of the board with a duck on the square. */
Board suppose(const Board *board, int square) PER_WIDTH(suppose);
/* The techniques that a what-if of this kind may use after its supposition. Tight fit comes with
 * last square. */
SdyTechniqueSet techniques_within(SdyTechnique what_if) PER_WIDTH(techniques_within);
