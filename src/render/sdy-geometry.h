/* Where a pond and its row and column numbers go in the space that they are given. */
#pragma once

#include "sdy-square.h"

enum {
  SDY_LARGEST_SQUARE = 200, /* in pixels */
  SDY_BANK_WIDTH = 12,      /* the least room beside the squares: the rim is drawn in it */
};

typedef struct {
  int size;
  int side;   /* of a square, in whole pixels so that squares meet exactly */
  int gutter; /* the strip for the numbers, above and to the left; 0 without them */
  int x, y;   /* the first square's top left corner, before scrolling */
} SdyGeometry;

/* A zoom of 1 fits the pond into the space, centred. */
SdyGeometry sdy_geometry_fit(int size, int width, int height, double zoom, gboolean numbered);
/* The width and height of the pond with its banks and numbers. */
int sdy_geometry_get_extent(const SdyGeometry *geometry);
/* The square under a point, which may be outside the pond. */
SdySquare sdy_geometry_square_at(const SdyGeometry *geometry, double x, double y);
/* The same, but a point between a square and the bank counts as on the square. */
SdySquare sdy_geometry_square_pressed(const SdyGeometry *geometry, double x, double y);
/* Finds the row or column at whose end the point lies, on the bank or among the numbers. */
gboolean sdy_geometry_find_line_beside(const SdyGeometry *geometry, double x, double y,
                                       SdyUnit *line);

/* How far a drag has come. It begins as its first square alone. */
typedef struct {
  SdySquare square;        /* may be outside the pond */
  double moved_x, moved_y; /* in all; this chooses its line until it has left its first square */
  gboolean has_line;
  gboolean in_row; /* or else its line is a column */
} SdyTrail;

/* Moves a drag straight from one point to another, and adds the squares of the pond that it enters.
 * It keeps to its row or column until the pointer is well into the next. */
void sdy_geometry_trace(const SdyGeometry *geometry, SdyTrail *trail, double x1, double y1,
                        double x2, double y2, SdySquareSet *squares);
