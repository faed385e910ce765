/* What pictures and sheets share. */
#pragma once

#include "sdy-palette.h"

#include <cairo.h>

/* Draws the pond from (0, 0), `length` units across. `solution` may be NULL. */
void sdy_paint_figure(cairo_t *cr, const SdyPond *pond, const SdySquareSet *solution,
                      SdyTheme theme, double length);
/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t sdy_append_to_bytes(void *array, const unsigned char *data, unsigned int length);
