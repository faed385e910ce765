/* The words for what is on a player's pond, and for what a move did to it. */
#pragma once

#include "sdy-markings.h"

/* What changed and where, for a screen reader. NULL when nothing did. */
char *sdy_say_move(const SdyMarkings *before, const SdyMarkings *after);
/* One short line about the first thing that is wrong, or NULL. With `placed` it says where, for
 * someone who cannot see that on the board. */
char *sdy_say_fault(const SdyPond *pond, const SdyMarkings *markings, gboolean placed);
/* The ducks and the open squares of a row, column or patch. */
char *sdy_say_unit_state(const SdyPond *pond, const SdyPosition *position, SdyUnit unit);
/* "1 duck", "at least 2 ducks", "at most 1 duck" or "1 to 2 ducks". */
char *sdy_say_bounds(int least, int most);
