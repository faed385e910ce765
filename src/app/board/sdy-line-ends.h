/* The numbers beside a pond. They stay at the edges of the view while a zoomed pond scrolls. */
#pragma once

#include "sdy-geometry.h"
#include "sdy-tiles.h"

/* The rows' and columns' own numbers, to the left and above. */
void sdy_append_line_numbers(GtkSnapshot *snapshot, SdyTiles *tiles, const SdyScene *scene,
                             const SdyGeometry *geometry, int rim);
/* The ducks that each still needs or has too many, to the right and below. The pond's squares end
 * at `right` and `bottom` at the latest. */
void sdy_append_line_counts(GtkSnapshot *snapshot, SdyTiles *tiles, const SdyScene *scene,
                            const SdyGeometry *geometry, int rim, int right, int bottom);
/* The ducks that are on the pond, rather than suggested. */
SdySquareSet sdy_scene_get_real_ducks(const SdyScene *scene);
