/* Depth-first search on copies of the board, in rounds that each start from the root. */
#pragma once

#include "sdy-search-board.h"
#include "sdy-solve-state.h"

/* `first_round` is in steps, and later rounds are longer. It changes only the order of solutions.
 */
void sdy_backtrack(SdySolveState *state, SdySearchBoard *root, guint64 first_round);
