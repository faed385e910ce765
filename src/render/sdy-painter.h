/* The one painter, for play, the editor, thumbnails, pictures and paper. */
#pragma once

#include "sdy-scene.h"

#include <cairo.h>

/* All that decides how one square looks: equal looks give equal pixels. Compare with memcmp. */
typedef struct {
  SdyCell cell;
  guint8 colour;
  char letter;
  guint8 walls; /* the four sides, then the four corners */
  guint8 shore; /* the sides that are the pond's edge */
} SdyLook;

/* Draws the pond from (0, 0), `side` units to a square. Nothing reaches outside the pond. */
void sdy_paint_pond(cairo_t *cr, const SdyScene *scene, SdyTheme theme, double side);
/* Draws one square of that same picture from (0, 0), so that a screen redraws only what changed. */
void sdy_paint_square(cairo_t *cr, const SdyScene *scene, SdyTheme theme, double side,
                      SdySquare square);
SdyLook sdy_scene_get_look(const SdyScene *scene, SdySquare square);

/* A row's or column's number, centred in the square from (0, 0) to (side, side). */
void sdy_paint_line_number(cairo_t *cr, SdyTheme theme, int number, SdyLineState state,
                           double side);
