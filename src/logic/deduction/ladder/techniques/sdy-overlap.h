/* Overlap: counting a band of neighbouring lines that patches lie partly inside. */
#pragma once

#include "sdy-ladder-board.h"

/* Counts the ducks that each patch must put in the band `at_least`, or else can at most. */
void examine_overlap(Board *board, SdyUnitSet lines, gboolean at_least) PER_WIDTH(examine_overlap);
