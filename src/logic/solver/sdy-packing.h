/* Reasoning about room. A 2 × 2 block holds one duck at most, so squares that n blocks cover hold
 * n ducks at most; and if they need n, every block has its duck. */
#pragma once

#include "sdy-search-board.h"

/* Some squares of a 2 × 2 block: those in `row`, and those in the row below. */
typedef struct {
  int row;
  guint32 upper;
  guint32 lower;
} SdyBlock;

/* Examines the changed units until nothing more follows. At a dead end it returns FALSE and names
 * the unit that ran out of room. */
gboolean sdy_packing_settle(SdySearchBoard *board, SdyUnit *failed);
/* Covers a patch's open squares greedily. Returns the number of blocks, or gives up and returns
 * one more than `most`, which is the length of `blocks`. */
int sdy_packing_cover(const SdySearchBoard *board, int patch, int most, SdyBlock *blocks);
