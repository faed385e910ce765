#include "sdy-geometry.h"

#include <math.h>

enum {
  NEAR_MISS = 2, /* pixels: a press this near a square is not meant for its whole line */
};

SdyGeometry
sdy_geometry_fit(int size, int width, int height, double zoom, gboolean numbered)
{
  const int room = MIN(width, height) - 2 * SDY_BANK_WIDTH;
  const int side_unzoomed = (int) (room / (size + 0.5));
  const int gutter =
      numbered ? CLAMP((int) (side_unzoomed * zoom * 0.7), 12, room < 420 ? 16 : 24) : 0;
  SdyGeometry geometry = { size,
                           CLAMP((int) ((room - gutter) * zoom / size), 4, SDY_LARGEST_SQUARE),
                           gutter };
  const int extent = sdy_geometry_get_extent(&geometry);

  geometry.x = SDY_BANK_WIDTH + gutter + MAX(0, (width - extent) / 2);
  geometry.y = SDY_BANK_WIDTH + gutter + MAX(0, (height - extent) / 2);
  return geometry;
}

int
sdy_geometry_get_extent(const SdyGeometry *geometry)
{
  return 2 * SDY_BANK_WIDTH + geometry->gutter + geometry->size * geometry->side;
}

SdySquare
sdy_geometry_square_at(const SdyGeometry *geometry, double x, double y)
{
  return (SdySquare){ (int) floor((y - geometry->y) / geometry->side),
                      (int) floor((x - geometry->x) / geometry->side) };
}

static double
forgive_near_miss(const SdyGeometry *geometry, double from_start)
{
  const int length = geometry->size * geometry->side;

  return from_start >= -NEAR_MISS && from_start < length + NEAR_MISS
             ? CLAMP(from_start, 0, length - 1)
             : from_start;
}

SdySquare
sdy_geometry_square_pressed(const SdyGeometry *geometry, double x, double y)
{
  return sdy_geometry_square_at(geometry,
                                geometry->x + forgive_near_miss(geometry, x - geometry->x),
                                geometry->y + forgive_near_miss(geometry, y - geometry->y));
}

static gboolean
is_on_bank(const SdyGeometry *geometry, double from_start)
{
  const int length = geometry->size * geometry->side;

  return (from_start < -NEAR_MISS && from_start >= -geometry->gutter - 2 * SDY_BANK_WIDTH) ||
         (from_start >= length + NEAR_MISS && from_start < length + 2 * SDY_BANK_WIDTH);
}

gboolean
sdy_geometry_find_line_beside(const SdyGeometry *geometry, double x, double y, SdyUnit *line)
{
  const SdySquare square = sdy_geometry_square_pressed(geometry, x, y);
  const gboolean beside_row = is_on_bank(geometry, x - geometry->x);

  *line =
      beside_row ? (SdyUnit){ SDY_UNIT_ROW, square.row } : (SdyUnit){ SDY_UNIT_COLUMN, square.col };
  return (beside_row || is_on_bank(geometry, y - geometry->y)) && line->index >= 0 &&
         line->index < geometry->size;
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
