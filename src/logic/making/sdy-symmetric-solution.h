/* Finding a solution that a symmetry carries onto itself. */
#pragma once

#include "sdy-making-context.h"
#include "sdy-shape.h"

/* A random one that includes the `kept` ducks. Its `complete` is FALSE when it gave up. */
SdySolveResult sdy_find_symmetric_solution(const SdyPond *pond, SdySymmetry symmetry,
                                           const SdySquareSet *kept, SdyMakingContext *context);
