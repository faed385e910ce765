/* Runs the generator's stages on a blank pond. */
#pragma once

#include "sdy-goal.h"

/* Far more than any recipe has been seen to need; it only rules out an endless search. */
#define SDY_GENERATOR_WORK_LIMIT G_GINT64_CONSTANT(1000000000)

/* A goal of exactly this grade, with the generator's limits on patches. */
SdyGoal sdy_goal_for_grade(int size, SdyDifficulty difficulty);
/* Starts afresh until the layout meets the goal. FALSE when the context can go on no longer. */
gboolean sdy_build_pond(SdyLayout *layout, int size, int ducks, const SdyGoal *goal,
                        SdyMakingContext *context);
