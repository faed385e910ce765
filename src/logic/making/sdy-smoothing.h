/* Keeping patches compact and their outlines straight, as people draw them. */
#pragma once

#include "sdy-goal.h"

/* How much the move adds in length of outline, corners and extreme sizes; negative if it removes.
 */
int sdy_outline_cost_of_move(const SdyLayout *layout, const SdyMove *move, const SdyGoal *goal);
/* Straightens the outlines of a layout that meets the goal, as far as it goes on meeting it. */
void sdy_smooth_outlines(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context);
/* FALSE when a patch has many more corners than the pond has rows. */
gboolean sdy_outlines_are_simple(const SdyLayout *layout);
