/* Moving borders until logic alone finds the planted ducks. */
#pragma once

#include "sdy-goal.h"

/* The layout must be painted, with the planted ducks as a solution. It ends within the goal's
 * sizes and no harder than its hardest grade, but perhaps easier than its easiest. */
gboolean sdy_tune(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort);
