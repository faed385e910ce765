/* The words for a pond's score. Each leaves out a score of 0, which is not known yet. */
#pragma once

#include "sdy-assessment.h"

/* "Medium, score 34". */
char *sdy_say_grade_and_score(SdyDifficulty grade, int score);
/* "Medium 34", or else as sdy_say_assessment(), for where there is little room. */
char *sdy_say_assessment_and_score(const SdyAssessment *assessment, int score);
/* What a score is, in two sentences. */
const char *sdy_say_score_meaning(void);
