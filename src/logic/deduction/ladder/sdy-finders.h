/* Declares the finder of each row in the table of techniques. A finder reports what its technique
 * infers from the board.
 *
 * Every technique is monotone: what it finds on one board, it or an easier one still finds once
 * more squares are settled. So the order of work never changes where the ladder ends up, and a
 * grade is the same for a pond turned, flipped or relettered. */
#pragma once

#include "sdy-ladder-board.h"

#define DECLARE_FINDER(name, keyword, one, several, finder)                                        \
  void finder(Board *board) PER_WIDTH(finder);
#define SKIP_ROW(...)

SDY_TECHNIQUE_TABLE(DECLARE_FINDER, SKIP_ROW)
