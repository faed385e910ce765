/* Where a pond and its row and column numbers go in the space that they are given. */
#pragma once

#include "sdy-square.h"

enum {
  SDY_LARGEST_SQUARE = 160
}; /* in pixels */

typedef struct {
  int size;
  int side;   /* of a square, in whole pixels so that squares meet exactly */
  int gutter; /* the strip for the numbers, above and to the left */
  int x, y;   /* the pond's top left corner, before scrolling */
} SdyGeometry;

/* A zoom of 1 fits the pond into the space, centred. */
SdyGeometry sdy_geometry_fit(int size, int width, int height, double zoom);
/* The square under a point, which may be outside the pond. */
SdySquare sdy_geometry_square_at(const SdyGeometry *geometry, double x, double y);
/* Adds every square of the pond that the straight line between two points passes through. */
void sdy_geometry_trace(const SdyGeometry *geometry, double x1, double y1, double x2, double y2,
                        SdySquareSet *squares);
