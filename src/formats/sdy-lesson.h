/* A teaching level names the technique that it teaches, in its member "technique". */
#pragma once

#include "sdy-level.h"
#include "sdy-step.h"

/* FALSE when the level names none that can be taught. */
gboolean sdy_level_get_lesson(SdyLevel *level, SdyTechnique *technique);
