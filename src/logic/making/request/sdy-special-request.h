/* Requests on a pond that is not classic. The search for patches knows nothing of givens or water,
 * so this sees that whatever comes back still has them, or else says why nothing does. */
#pragma once

#include "sdy-request.h"

typedef SdyCandidate *(*SdyMeetFunc)(const SdyRequest *request, GCancellable *cancellable);

/* `meet` gets requests with neither. NULL only when it is cancelled. */
SdyCandidate *sdy_meet_special_request(const SdyRequest *request, SdyMeetFunc meet,
                                       GCancellable *cancellable);
