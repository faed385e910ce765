/* The words of hints and lessons. Rows and columns count as sdy-numbering.h says. */
#pragma once

#include "sdy-step.h"

/* Where to look, without giving the step away. */
char *sdy_say_step_nudge(const SdyPond *pond, const SdyStep *step);
/* The reason, in whole sentences; also for a contradiction. The ducks of a what-if are called
 * 1, 2, 3… in the order of the step's chain. */
char *sdy_say_step(const SdyPond *pond, const SdyStep *step);
/* A short title. */
const char *sdy_say_technique(SdyTechnique technique);
/* A sentence or two that teach it. Only for a technique that can be taught. */
const char *sdy_say_lesson(SdyTechnique technique);
