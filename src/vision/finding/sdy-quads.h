/* The four-sided shapes in a picture. A flat one may be a square of a pond, and one made of edges
 * may be a whole pond. */
#pragma once

#include "sdy-raster.h"

/* How sharply the colour changes where each four pixels meet. */
typedef struct {
  int width;
  int height;
  int scale; /* the picture's pixels to one of these */
  guint8 *strengths;
} SdyEdges;

SdyEdges sdy_edges_new(const SdyPyramid *pyramid, int scale);
/* Coarser, each the strongest of those it covers, so that edges join across narrow gaps. */
SdyEdges sdy_edges_thicken(const SdyEdges *self, int factor);
void sdy_edges_clear(SdyEdges *self);

/* Both give upright SdyCorners in the picture's pixels. An edge is at least `threshold` strong. */
GArray *sdy_find_flat_quads(const SdyEdges *edges, int threshold);
GArray *sdy_find_edge_quads(const SdyEdges *edges, int threshold);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SdyEdges, sdy_edges_clear)
