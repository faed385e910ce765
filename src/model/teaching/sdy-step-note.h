/* The note that a person would make while taking a step, such as "one duck in these two". */
#pragma once

#include "sdy-note.h"
#include "sdy-step.h"

/* FALSE where there is nothing worth noting. `position` is the one before the step, and the note's
 * squares are open after it. */
gboolean sdy_find_step_note(const SdyPond *pond, const SdyPosition *position, const SdyStep *step,
                            SdyNote *note);
