/* Last Square and Tight Fit: the squares that a unit cannot hold its ducks without. */
#pragma once

#include "sdy-ladder-board.h"

void examine_fit(Board *board, int unit) PER_WIDTH(examine_fit);
