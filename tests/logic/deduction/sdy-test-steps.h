/* What the tests of the techniques share. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-test.h"

/* The SdyTestLevels of the teaching pack. */
GArray *sdy_test_load_lessons(void);
/* The lesson's pond for the technique with this keyword. */
SdyPond *sdy_test_lesson_pond(const char *keyword);
/* The explanation's first step of this technique, which it must have. */
const SdyStep *sdy_test_first_step(const SdyExplanation *explanation, SdyTechnique technique);
/* A list of positions that holds the empty one. */
GPtrArray *sdy_test_history_new(void);
/* Adds the last position again, with this mark on squares such as "0,1 1,3". */
void sdy_test_history_mark(GPtrArray *history, const char *squares, SdyMark mark);
const SdyPosition *sdy_test_history_last(const GPtrArray *history);
