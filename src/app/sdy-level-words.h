/* Short phrases about a level that cards and the play view share. */
#pragma once

#include "sdy-assessment.h"
#include "sdy-level.h"
#include "sdy-position.h"

/* The difficulty, or what is wrong with the level. NULL while that is not known. */
const char *sdy_say_assessment(const SdyAssessment *assessment);
/* "2 of 7 ducks". */
char *sdy_say_duck_count(const SdyPond *pond, const SdyPosition *position);
/* What a teaching level has to teach, or NULL. */
const char *sdy_level_get_lesson(SdyLevel *level);
