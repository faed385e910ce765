#include "sdy-geometry.h"

#include <math.h>

enum {
  NEAR_MISS = 2,   /* pixels: a press this near a square is not meant for its whole line */
  LEAST_SLACK = 7, /* pixels by which a drag may stray from its line, however small the squares */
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

/* Which way, -1 or 1, a point lies more than `slack` beyond the row or column; or 0. */
static int
find_way_out(const SdyGeometry *geometry, double from_start, int line, double slack)
{
  return (from_start >= (line + 1) * geometry->side + slack) -
         (from_start < line * geometry->side - slack);
}

/* Takes one step towards the point, along the line if it can. FALSE when there is none to take. */
static gboolean
step_towards(const SdyGeometry *geometry, SdyTrail *trail, double x, double y)
{
  const double slack = MIN(MAX(geometry->side / 3.0, LEAST_SLACK), geometry->side / 2.0);
  const int right =
      find_way_out(geometry, x - geometry->x, trail->square.col, trail->in_row ? 0 : slack);
  const int down =
      find_way_out(geometry, y - geometry->y, trail->square.row, trail->in_row ? slack : 0);

  if (right == 0 && down == 0)
    return FALSE;

  trail->has_line = TRUE;
  trail->in_row = down == 0 || (right != 0 && trail->in_row);
  trail->square.col += trail->in_row ? right : 0;
  trail->square.row += trail->in_row ? 0 : down;
  return TRUE;
}

void
sdy_geometry_trace(const SdyGeometry *geometry, SdyTrail *trail, double x1, double y1, double x2,
                   double y2, SdySquareSet *squares)
{
  const int steps = MAX(1, (int) ceil(hypot(x2 - x1, y2 - y1)));

  trail->moved_x += x2 - x1;
  trail->moved_y += y2 - y1;
  if (!trail->has_line)
    trail->in_row = fabs(trail->moved_x) >= fabs(trail->moved_y);
  for (int i = 1; i <= steps; i++) {
    while (step_towards(geometry, trail, x1 + (x2 - x1) * i / steps, y1 + (y2 - y1) * i / steps)) {
      if (sdy_square_is_inside(trail->square, geometry->size))
        sdy_set_add(squares, trail->square);
    }
  }
}
