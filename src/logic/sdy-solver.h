/* Counts a pond's solutions by search. */
#pragma once

#include "sdy-pond.h"
#include "sdy-solve-options.h"

#include <gio/gio.h>

typedef enum {
  SDY_VERDICT_UNFINISHED, /* unpainted squares, or the wrong number of patches */
  SDY_VERDICT_NONE,
  SDY_VERDICT_ONE,
  SDY_VERDICT_SEVERAL,
  SDY_VERDICT_UNKNOWN, /* out of budget, or cancelled */
} SdyVerdict;

/* Takes any pond, and finds exactly the positions that the referee calls solved, given ducks
 * included. Their order and the steps taken depend on the pond and the options alone. */
SdySolveResult sdy_solve(const SdyPond *pond, const SdySolveOptions *options,
                         GCancellable *cancellable);
/* The verdict from a result that was asked for two solutions or more. */
SdyVerdict sdy_verdict_of(const SdyPond *pond, const SdySolveResult *result);
