/* The actions win.lesson and win.practise take a technique's keyword and a number of ducks. */
#pragma once

#include "sdy-lessons.h"

/* The detailed name of one of them. */
char *sdy_dup_lesson_action(const char *action, const SdyLesson *lesson);
/* The lesson that such a parameter names, or NULL. */
const SdyLesson *sdy_lesson_from_parameter(GVariant *parameter);
gboolean sdy_can_practise(SdyTechnique technique, int ducks);
