/* The attempts at one order. */
#pragma once

#include "sdy-order-start.h"

/* Runs the generator's stages from `start` until they give the grade, or the context's work is used
 * up. Sets the pond, solution and difficulty of `found` to the nearest in grade. If there is none,
 * it sets the trouble. */
void sdy_search_for_order(const SdyOrderStart *start, SdyDifficulty difficulty,
                          SdyMakingContext *context, SdyCandidate *found);
