/* Depth-first search on copies of the board. It costs next to nothing to start. */
#pragma once

#include "sdy-search-board.h"
#include "sdy-solve-state.h"

typedef struct {
  SdySolveState *state;
  SdySearchBoard *root;
  guint64 dead_ends; /* since the last solution */

  guint64 dead_ends_at[SDY_N_KINDS][SDY_MAX_UNITS]; /* the dead ends that each unit has caused */
} SdyBacktrack;

/* Searches from the root until the turn is over. Squares that have been searched to the end are
 * closed on the root, so the next turn does not repeat them. */
void sdy_backtrack_take_turn(SdyBacktrack *search);
