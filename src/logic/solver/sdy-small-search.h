/* The simplest search, for the commonest ponds: one duck, and squares that fit in two words. It
 * reasons less than backtracking does, but is usually done before that has started. */
#pragma once

#include "sdy-pond.h"
#include "sdy-solve-state.h"

gboolean sdy_small_search_suits(const SdyPond *pond, const SdySolveOptions *options);
/* Unless the call is then over, it has given up, and leaves no solutions behind. */
void sdy_small_search(SdySolveState *state, const SdyPond *pond);
