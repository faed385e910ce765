/* Runs the generator's stages on a blank pond. */
#pragma once

#include "sdy-goal.h"

/* Far more than any recipe has been seen to need; it only rules out an endless search. */
#define SDY_GENERATOR_WORK_LIMIT G_GINT64_CONSTANT(1000000000)

/* A goal of exactly this grade, with the generator's limits on patches. */
SdyGoal sdy_goal_for_grade(int size, SdyDifficulty difficulty);
/* One attempt on a blank layout, of whose solution that many ducks are given. */
gboolean sdy_build_pond(SdyLayout *layout, int given_ducks, const SdyGoal *goal,
                        SdyMakingContext *context);
