/* Finding a pond by its squares: flat shapes of like size in rows and columns. This needs lines or
 * gaps between most squares, and no frame. */
#pragma once

#include "sdy-grid.h"

/* Appends to `grids` each SdyGrid that the SdyCorners in `quads` suggest. */
void sdy_find_lattices(const GArray *quads, GArray *grids);
