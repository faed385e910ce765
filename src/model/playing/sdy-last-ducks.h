/* The end of a solve, when nothing is left to think about. */
#pragma once

#include "sdy-pond.h"
#include "sdy-position.h"

/* The position with the ducks that last squares give, in the order that they follow. NULL unless
 * that solves the pond and meets every note, which proves that the position was sound. */
SdyPosition *sdy_place_last_ducks(const SdyPond *pond, const SdyPosition *position);
