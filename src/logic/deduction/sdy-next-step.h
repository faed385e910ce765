/* The next step from a player's marks. It adds the two kinds that the ladder has no finder for:
 * crossing what a duck rules out, and revealing a duck. */
#pragma once

#include "sdy-step.h"

#include <gio/gio.h>

typedef enum {
  SDY_STEP_AUTO_CROSSES = 1 << 0,         /* what the ducks rule out counts as crossed */
  SDY_STEP_PREFER_CONTRADICTION = 1 << 1, /* even to an easier step */
} SdyStepFlags;

/* The step that a player at this position should hear, or NULL where logic stops. */
SdyStep *sdy_find_step(const SdyPond *pond, const SdyPosition *position, SdyStepFlags flags,
                       GCancellable *cancellable);
/* Gives away a duck of `solution` that the position lacks. */
SdyStep *sdy_reveal_duck(const SdyPond *pond, const SdyPosition *position,
                         const SdySquareSet *solution);
