/* The attempts at one request. */
#pragma once

#include "sdy-request-start.h"

/* Runs the generator's stages from `start` until they give the grade, or the context's work is used
 * up. Sets the pond, solution and difficulty of `found` to the nearest in grade. If there is none,
 * it sets the trouble. */
void sdy_search_for_request(const SdyRequestStart *start, SdyDifficulty difficulty,
                            SdyMakingContext *context, SdyCandidate *found);
