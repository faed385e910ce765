/* Chooses the square to try next: where units have few choices and have caused many dead ends. */
#pragma once

#include "sdy-search-board.h"

/* `{ 0 }` is the state before any dead end. */
typedef struct {
  guint32 dead_ends[SDY_N_KINDS][SDY_MAX_UNITS];
} SdyBranching;

/* Counts a dead end against the units that the board blames. */
void sdy_branching_blame(SdyBranching *branching, const SdySearchBoard *board);
/* The board must be settled, and not yet solved. */
SdySquare sdy_branching_choose(const SdyBranching *branching, const SdySearchBoard *board);
