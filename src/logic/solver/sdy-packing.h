/* Reasoning about room. A 2 × 2 block holds one duck at most, so squares that n blocks cover hold
 * n ducks at most; and if they need n, every block has its duck. */
#pragma once

#include "sdy-search-board.h"

/* Examines the changed units until nothing more follows. At a dead end it returns FALSE and blames
 * the units that ran out of room. */
gboolean sdy_packing_settle(SdySearchBoard *board);
/* Draws the conclusions from some places of a line and some of the next, which together must hold
 * as many ducks as fit on them. */
void sdy_packing_fill(SdySearchBoard *board, int axis, int line, guint32 first, guint32 second);
