/* Crowding: the squares where a duck would leave a unit without room. */
#pragma once

#include "sdy-ladder-board.h"

void examine_crowding(Board *board, int unit) PER_WIDTH(examine_crowding);
