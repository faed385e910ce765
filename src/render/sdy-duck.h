/* The duck. */
#pragma once

#include "sdy-palette.h"

#include <cairo.h>

/* Draws a duck in the square of the given side whose top left corner is (x, y). */
void sdy_paint_duck(cairo_t *cr, SdyTheme theme, double x, double y, double side, double alpha);
