/* What is said of an order that was not met. */
#pragma once

#include "sdy-order.h"

/* Why, naming the patches or areas in the candidate's trouble. NULL when there is no obstacle. */
char *sdy_say_obstacle(const SdyOrder *order, const SdyCandidate *candidate);
/* How the nearest pond differs, a sentence for each concession. NULL when there is none. */
char *sdy_say_concessions(const SdyCandidate *candidate);
