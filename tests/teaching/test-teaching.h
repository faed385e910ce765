/* The parts of test-teaching. */
#pragma once

#include "sdy-shown-step.h"
#include "sdy-test-steps.h"

/* A single step of any kind, with its frames. */
SdyShownStep *sdy_test_show_step(const SdyPond *pond, const SdyPosition *position,
                                 const SdyStep *step);
/* The SdyShownSteps that solve many ponds, or that show them to have no solution. */
const GPtrArray *sdy_test_get_shown_steps(void);

void sdy_add_drill_tests(void);
void sdy_add_frame_tests(void);
