/* Moving borders until logic alone finds the layout's solution. */
#pragma once

#include "sdy-goal.h"

/* The layout must be painted, and its solution must be one. It ends within the goal's
 * sizes and no harder than its hardest grade, but perhaps easier than its easiest. */
gboolean sdy_make_deducible(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context);
