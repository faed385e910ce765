/* Raising the grade of a pond that logic already solves. */
#pragma once

#include "sdy-goal.h"

/* Moves borders, keeping the one solution, until the grade is among the goal's. Fails when that
 * takes too long. */
gboolean sdy_raise_grade(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context);
