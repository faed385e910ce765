/* Ruling out all solutions but one, with few repainted squares. */
#pragma once

#include "making/sdy-layout.h"
#include "sdy-request.h"

/* Sets the pond and the solution of `found`, unless no repair is found. The layout's locks, kept
 * ducks and symmetry hold, and connected patches stay connected. */
void sdy_make_unique(const SdyLayout *original, SdyMakingContext *context, SdyCandidate *found);
