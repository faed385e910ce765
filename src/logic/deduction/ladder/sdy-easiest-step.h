/* Chooses, of all that the techniques find, the step that is easiest to follow. */
#pragma once

#include "sdy-ladder-board.h"

/* NULL where `techniques` settle none of the squares that the board wants. */
SdyStep *find_easiest_step(const Board *board, SdyTechniqueSet techniques,
                           gboolean prefer_contradiction) PER_WIDTH(find_easiest_step);
/* A contradiction with the few steps that lead to it, or NULL if there is no such short proof. */
SdyStep *find_short_contradiction(const Board *board) PER_WIDTH(find_short_contradiction);
