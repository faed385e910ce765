/* What is drawn on top of one square. Nothing here reaches outside that square. */
#pragma once

#include "sdy-scene.h"

#include <cairo.h>

/* Both draw in the square from (0, 0) to (side, side). */

/* Hatching, the veil and group outlines, which go under the walls. */
void sdy_paint_cell_ground(cairo_t *cr, SdyTheme theme, SdyCell cell, double side);
/* `letter` is '\0' for none. */
void sdy_paint_cell_marks(cairo_t *cr, SdyTheme theme, SdyCell cell, char letter, double side);
