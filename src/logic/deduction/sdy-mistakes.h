/* Finds the marks that keep a position from being solved. */
#pragma once

#include "sdy-hint.h"

/* For a present position that no solution allows. Sets the hint's kind to a mistake, with its
 * details; or to no solution, or unknown. */
void sdy_find_mistakes(const SdyPond *pond, const GPtrArray *positions, SdyHint *hint,
                       GCancellable *cancellable);
