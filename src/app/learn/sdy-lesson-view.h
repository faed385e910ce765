/* The page of one lesson: its worked example, and then its drills. */
#pragma once

#include "sdy-context.h"
#include "sdy-lessons.h"

#include <adwaita.h>

#define SDY_TYPE_LESSON_VIEW (sdy_lesson_view_get_type())
G_DECLARE_FINAL_TYPE(SdyLessonView, sdy_lesson_view, SDY, LESSON_VIEW, AdwBin)

GtkWidget *sdy_lesson_view_new(const SdyContext *context, const SdyLesson *lesson);
