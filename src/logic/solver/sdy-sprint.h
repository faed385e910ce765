/* The barest search, for the commonest ponds: one duck, and squares that fit in two words. It
 * reasons less than backtracking on a field, but is usually done before that has started. */
#pragma once

#include "sdy-quest.h"

gboolean sdy_sprint_suits(const SdyPond *pond, const SdySolveOptions *options);
/* Searches from the start until the turn is over. */
void sdy_sprint_take_turn(const SdyPond *pond, SdyQuest *quest);
