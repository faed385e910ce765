/* Finishing or repairing a pond that has water. The unpainted squares become water, and holes
 * settle its ducks. */
#pragma once

#include "sdy-request.h"

/* NULL only when it is cancelled. */
SdyCandidate *sdy_meet_water_request(const SdyRequest *request, GCancellable *cancellable);
