/* What makes a pond look designed, as a cost to keep low. */
#pragma once

#include "sdy-goal.h"

/* How much worse the move makes the pond look; negative when it improves it. */
int sdy_cost_in_looks(const SdyLayout *layout, const SdyMove *move, const SdyGoal *goal);
/* Calms the outlines of a layout that meets the goal, as far as it goes on meeting it. */
void sdy_polish(SdyLayout *layout, const SdyGoal *goal, SdyEffort *effort);
/* FALSE when a patch sprawls: it has many more corners than the pond has rows. */
gboolean sdy_looks_calm(const SdyLayout *layout);
