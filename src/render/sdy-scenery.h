/* The plants and ripples around a pond. */
#pragma once

#include "sdy-palette.h"

#include <cairo.h>

/* Centred on (x, y), with those two radii. */
void sdy_paint_lily_pad(cairo_t *cr, SdyTheme theme, double x, double y, double across,
                        double down);
/* Each of these fills a box from (0, 0). */
enum {
  SDY_REEDS_WIDTH = 120,
  SDY_REEDS_HEIGHT = 190,
  SDY_LILIES_WIDTH = 190,
  SDY_LILIES_HEIGHT = 84,
  SDY_WAVELET_WIDTH = 56,
  SDY_WAVELET_HEIGHT = 10,
};
void sdy_paint_reeds(cairo_t *cr, SdyTheme theme);
void sdy_paint_lilies(cairo_t *cr, SdyTheme theme);
void sdy_paint_wavelet(cairo_t *cr, SdyTheme theme);
