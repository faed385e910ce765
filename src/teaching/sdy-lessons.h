/* The lessons: one for each technique with one duck and with two, where it applies. */
#pragma once

#include "sdy-shown-step.h"

typedef struct {
  SdyTechnique technique;
  int ducks; /* 1 or 2 */
} SdyLesson;

/* They are in the order to take them: those with one duck first, and each kind easiest first. */
guint sdy_count_lessons(void);
const SdyLesson *sdy_get_lesson(guint index);
/* The lesson that a hint links to; that for two ducks serves for more. NULL if there is none. */
const SdyLesson *sdy_find_lesson(SdyTechnique technique, int ducks);

/* These are translated. The idea is one line; sdy_say_lesson() has a longer text. */
const char *sdy_lesson_get_title(const SdyLesson *lesson);
const char *sdy_lesson_get_idea(const SdyLesson *lesson);
/* Always the same. It searches for some milliseconds. NULL if cancelled. */
SdyShownStep *sdy_lesson_make_example(const SdyLesson *lesson, GCancellable *cancellable);
