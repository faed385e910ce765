/* The path around a set of squares. */
#pragma once

#include "sdy-square.h"

#include <cairo.h>

typedef struct {
  double side;         /* of a square */
  double inset;        /* how far inside the squares' edges the path runs */
  double outer_radius; /* of the corners that point out of the set */
  double inner_radius;
} SdyTraceStyle;

/* Adds a closed path for each edge of the set, those of its gaps included. Squares that meet only
 * at a corner are not joined. */
void sdy_trace_squares(cairo_t *cr, const SdySquareSet *squares, const SdyTraceStyle *style);
