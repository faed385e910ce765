#include "sdy-geometry.h"

#include <math.h>

SdyGeometry
sdy_geometry_fit(int size, int width, int height, double zoom)
{
  const int room = MIN(width, height);
  const int side_unzoomed = (int) (room / (size + 0.5));
  const int gutter = CLAMP((int) (side_unzoomed * zoom * 0.8), 14, room < 420 ? 22 : 30);
  const int side = CLAMP((int) ((room - gutter) * zoom / size), 4, SDY_LARGEST_SQUARE);
  const int extent = gutter + size * side;

  return (SdyGeometry){ size, side, gutter, gutter + MAX(0, (width - extent) / 2),
                        gutter + MAX(0, (height - extent) / 2) };
}

SdySquare
sdy_geometry_square_at(const SdyGeometry *geometry, double x, double y)
{
  return (SdySquare){ (int) floor((y - geometry->y) / geometry->side),
                      (int) floor((x - geometry->x) / geometry->side) };
}

void
sdy_geometry_trace(const SdyGeometry *geometry, double x1, double y1, double x2, double y2,
                   SdySquareSet *squares)
{
  const int steps = MAX(1, (int) ceil(hypot(x2 - x1, y2 - y1)));

  for (int i = 0; i <= steps; i++) {
    const SdySquare square =
        sdy_geometry_square_at(geometry, x1 + (x2 - x1) * i / steps, y1 + (y2 - y1) * i / steps);

    if (sdy_square_is_inside(square, geometry->size))
      sdy_set_add(squares, square);
  }
}
