/* The simplest search, for the commonest ponds: one duck, and squares that fit in two words. It
 * reasons less than backtracking does, but is usually done before that has started. */
#pragma once

#include "sdy-pond.h"
#include "sdy-solve-state.h"

gboolean sdy_small_search_suits(const SdyPond *pond, const SdySolveOptions *options);
/* Searches from the start until the turn is over. */
void sdy_small_search_take_turn(const SdyPond *pond, SdySolveState *state);
