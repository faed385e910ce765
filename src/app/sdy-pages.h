/* The window's pages, and the ways between them. It goes where the navigator is asked to. */
#pragma once

#include "sdy-home.h"
#include "sdy-lessons.h"

#define SDY_TYPE_PAGES (sdy_pages_get_type())
G_DECLARE_FINAL_TYPE(SdyPages, sdy_pages, SDY, PAGES, AdwBin)

SdyPages *sdy_pages_new(const SdyContext *context);
void sdy_pages_go_back(SdyPages *self);
void sdy_pages_show_tab(SdyPages *self, SdyTab tab);
/* Opens the editor on a new level, with paints for drawing a picture. */
void sdy_pages_draw_picture(SdyPages *self);
void sdy_pages_show_tutorial(SdyPages *self);
void sdy_pages_show_shapes(SdyPages *self);
void sdy_pages_show_lesson(SdyPages *self, const SdyLesson *lesson);
