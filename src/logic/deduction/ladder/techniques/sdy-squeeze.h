/* Squeeze: two neighbouring lines have barely room for their ducks. */
#pragma once

#include "sdy-ladder-board.h"

void examine_squeeze(Board *board, SdyUnitSet lines) PER_WIDTH(examine_squeeze);
