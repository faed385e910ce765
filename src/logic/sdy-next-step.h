/* The next step from a player's marks, which it takes to be right; sdy-hint.h checks them first. To
 * the ladder's steps it adds crossing what a duck rules out, and revealing a duck. */
#pragma once

#include "sdy-step-query.h"

#include <gio/gio.h>

/* The easiest such step, or NULL. Without SDY_TECHNIQUE_CLEAR among the techniques, what the ducks
 * rule out counts as crossed. */
SdyStep *sdy_find_step(const SdyPond *pond, const SdyPosition *position, const SdyStepQuery *query,
                       GCancellable *cancellable);
/* Gives away a duck of `solution` that the position lacks. */
SdyStep *sdy_reveal_duck(const SdyPond *pond, const SdyPosition *position,
                         const SdySquareSet *solution);
/* Counts no further than `limit`. The pond must be finished. */
SdyRoom sdy_measure_room(const SdyPond *pond, const SdySquareSet *squares, int limit);
