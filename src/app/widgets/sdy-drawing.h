/* A small decoration that cairo paints once, and again only when its size or the theme changes. */
#pragma once

#include "sdy-duck.h"
#include "sdy-palette.h"

#include <gtk/gtk.h>

/* `variant` is whatever number the drawing was given. */
typedef void (*SdyDrawFunc)(cairo_t *cr, SdyTheme theme, double side, int variant);

#define SDY_TYPE_DRAWING (sdy_drawing_get_type())
G_DECLARE_FINAL_TYPE(SdyDrawing, sdy_drawing, SDY, DRAWING, GtkWidget)

GtkWidget *sdy_drawing_new(int side, SdyDrawFunc draw, int variant);
void sdy_drawing_set_variant(SdyDrawing *self, int variant);
/* A duck. Its variant is its pose. */
GtkWidget *sdy_duck_drawing_new(int side, SdyPose pose);
