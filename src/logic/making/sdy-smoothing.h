/* Tidying the outlines of a finished pond. */
#pragma once

#include "sdy-goal.h"

/* Lowers the cost of the outlines of a layout that meets the goal, as far as it goes on meeting it.
 */
void sdy_smooth_outlines(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context);
