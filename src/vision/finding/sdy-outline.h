/* Finding a pond by its outline, and its size by the rhythm of the edges inside. This works where
 * the lines between squares are dashed, faint or missing. */
#pragma once

#include "sdy-raster.h"

/* Appends to `grids` each SdyGrid that might fill `outline`, but for a frame. */
void sdy_divide_outline(const SdyPyramid *pyramid, const SdyCorners *outline, GArray *grids);
