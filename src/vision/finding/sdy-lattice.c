#include "sdy-lattice.h"

#include "sdy-least-squares.h"
#include "sdy-square.h"

#include <stdlib.h>

enum {
  FEWEST_TILES = 9,
  REACH = SDY_MAX_SIZE + 4, /* how many steps a lattice may grow from its first tile */
  MOST_ODD_LINES = 2,       /* by which the rows found may differ from the columns */
};

#define STEP_TOLERANCE 0.25 /* of a step */
#define SIZE_TOLERANCE 1.45 /* between neighbours' sides */
#define WIDEST_PITCH 2.2    /* over a tile's side */

typedef struct {
  const SdyCorners *quad;
  SdyVector centre;
  double side;
  gboolean taken;
  /* Once it is taken: its column and row, and the way to the next of each. */
  int place[2];
  SdyVector steps[2];
} Tile;

/* Columns or rows. */
typedef struct {
  int first;
  int count;
} Range;

static int
compare_heights(const void *a, const void *b)
{
  const double difference = ((const Tile *) a)->centre.y - ((const Tile *) b)->centre.y;

  return (difference > 0) - (difference < 0);
}

/* The free tile of about `like`'s size that is nearest to `point`, within `radius`. */
static Tile *
find_tile(GArray *all, const Tile *like, SdyVector point, double radius)
{
  Tile *tiles = (Tile *) all->data;
  Tile *nearest = NULL;
  guint low = 0;

  for (guint high = all->len; low < high;) {
    const guint middle = (low + high) / 2;

    if (tiles[middle].centre.y < point.y - radius)
      low = middle + 1;
    else
      high = middle;
  }
  for (Tile *tile = tiles + low; tile < tiles + all->len && tile->centre.y < point.y + radius;
       tile++) {
    if (tile->taken || fabs(tile->centre.x - point.x) > radius ||
        MAX(tile->side, like->side) > SIZE_TOLERANCE * MIN(tile->side, like->side) ||
        sdy_vector_distance(tile->centre, point) > radius)
      continue;
    nearest = tile;
    radius = sdy_vector_distance(tile->centre, point);
  }
  return nearest;
}

/* Takes the first steps from the tile's own sides and the distance to its nearest neighbour. */
static gboolean
start_lattice(GArray *tiles, Tile *seed)
{
  const SdyVector *at = seed->quad->at;
  const SdyVector sides[2] = {
    sdy_vector_add(sdy_vector_between(at[0], at[1]), 1, sdy_vector_between(at[3], at[2])),
    sdy_vector_add(sdy_vector_between(at[0], at[3]), 1, sdy_vector_between(at[1], at[2])),
  };
  const double lengths[2] = { hypot(sides[0].x, sides[0].y), hypot(sides[1].x, sides[1].y) };

  seed->taken = TRUE;
  const Tile *nearest = find_tile(tiles, seed, seed->centre, WIDEST_PITCH * seed->side);
  if (nearest == NULL)
    return FALSE;

  const double gap =
      sdy_vector_distance(seed->centre, nearest->centre) - MIN(lengths[0], lengths[1]) / 2;
  for (int axis = 0; axis < 2; axis++)
    seed->steps[axis] =
        sdy_vector_add((SdyVector){ 0, 0 }, 0.5 + MAX(gap, 0) / lengths[axis], sides[axis]);
  return TRUE;
}

/* Each tile hands its steps on, corrected, so the lattice follows perspective and curl. */
static GPtrArray *
grow_lattice(GArray *tiles, Tile *seed)
{
  GPtrArray *lattice = g_ptr_array_new();

  g_ptr_array_add(lattice, seed);
  for (guint i = 0; i < lattice->len; i++) {
    const Tile *tile = lattice->pdata[i];

    for (int way = 0; way < 4; way++) {
      const int axis = way % 2;
      const int sign = way < 2 ? 1 : -1;
      const SdyVector expected = sdy_vector_add(tile->centre, sign, tile->steps[axis]);
      Tile *next = find_tile(tiles, tile, expected,
                             STEP_TOLERANCE * sdy_vector_distance(tile->centre, expected));

      if (next == NULL || abs(tile->place[axis] + sign) > REACH)
        continue;
      next->taken = TRUE;
      memcpy(next->place, tile->place, sizeof next->place);
      memcpy(next->steps, tile->steps, sizeof next->steps);
      next->place[axis] += sign;
      next->steps[axis] =
          sdy_vector_add(next->steps[axis], 0.5 * sign, sdy_vector_between(expected, next->centre));
      g_ptr_array_add(lattice, next);
    }
  }
  return lattice;
}

/* Leaves out thinly filled lines at the ends, which are buttons or letters beside the pond. */
static Range
find_range(const GPtrArray *lattice, int axis)
{
  int counts[2 * REACH + 1] = { 0 };
  int most = 0;
  int first = 0;
  int last = 2 * REACH;

  for (guint i = 0; i < lattice->len; i++) {
    const int count = ++counts[((const Tile *) lattice->pdata[i])->place[axis] + REACH];

    most = MAX(most, count);
  }
  while (counts[first] * 10 < most * 3)
    first++;
  while (counts[last] * 10 < most * 3)
    last--;
  return (Range){ first - REACH, last - first + 1 };
}

/* From a tile's column and row to its centre. */
static gboolean
fit_perspective(const GPtrArray *lattice, SdyPerspective *perspective)
{
  SdyLeastSquares fit = { .n_unknowns = 8 };
  double m[8];

  for (guint i = 0; i < lattice->len; i++) {
    const Tile *tile = lattice->pdata[i];
    const double u = tile->place[0];
    const double v = tile->place[1];
    const SdyVector c = tile->centre;

    sdy_least_squares_add(&fit, (double[]){ u, v, 1, 0, 0, 0, -u * c.x, -v * c.x }, c.x, 1);
    sdy_least_squares_add(&fit, (double[]){ 0, 0, 0, u, v, 1, -u * c.y, -v * c.y }, c.y, 1);
  }
  if (!sdy_least_squares_solve(&fit, m))
    return FALSE;
  *perspective =
      (SdyPerspective){ { { m[0], m[1], m[2] }, { m[3], m[4], m[5] }, { m[6], m[7], 1 } } };
  return TRUE;
}

static void
bend_to_tiles(SdyGrid *grid, const GPtrArray *lattice)
{
  const SdyPerspective inverse = sdy_perspective_invert(&grid->perspective);

  for (int axis = 0; axis < 2; axis++) {
    g_autoptr(GArray) shifts = g_array_new(FALSE, FALSE, sizeof(SdyShift));

    for (guint i = 0; i < lattice->len; i++) {
      const SdyVector unit = sdy_perspective_map(&inverse, ((Tile *) lattice->pdata[i])->centre);
      const SdyVector seen = { unit.x * grid->size, unit.y * grid->size };
      const SdyVector place = { floor(seen.x) + 0.5, floor(seen.y) + 0.5 };
      const SdyShift shift = { place, axis == 0 ? seen.x - place.x : seen.y - place.y, 1 };

      if (unit.x > 0 && unit.y > 0 && unit.x < 1 && unit.y < 1)
        g_array_append_val(shifts, shift);
    }
    sdy_grid_bend(grid, axis, shifts);
  }
}

/* A grid of this size in each place where it covers the ranges or they cover it. */
static void
suggest_size(const GPtrArray *lattice, const SdyPerspective *perspective, const Range ranges[2],
             int size, GArray *grids)
{
  const int spare[2] = { ranges[0].count - size, ranges[1].count - size };

  for (int down = MIN(spare[1], 0); down <= MAX(spare[1], 0); down++) {
    for (int across = MIN(spare[0], 0); across <= MAX(spare[0], 0); across++) {
      const SdyVector start = { ranges[0].first + across - 0.5, ranges[1].first + down - 0.5 };
      SdyCorners quad;

      for (int i = 0; i < 4; i++)
        quad.at[i] = sdy_perspective_map(
            perspective, sdy_vector_add(start, size, (SdyVector){ i == 1 || i == 2, i >= 2 }));
      if (!sdy_quad_is_squarish(&quad))
        continue;
      quad = sdy_quad_upright(&quad);

      SdyGrid grid = sdy_grid_for_quad(&quad, size);
      bend_to_tiles(&grid, lattice);
      g_array_append_val(grids, grid);
    }
  }
}

static void
suggest_grids(const GPtrArray *lattice, GArray *grids)
{
  const Range ranges[2] = { find_range(lattice, 0), find_range(lattice, 1) };
  const int fewer = MIN(ranges[0].count, ranges[1].count);
  const int more = MAX(ranges[0].count, ranges[1].count);
  SdyPerspective perspective;

  if (more - fewer > MOST_ODD_LINES || (int) lattice->len * 3 < more * fewer ||
      !fit_perspective(lattice, &perspective))
    return;
  for (int size = MIN(more, SDY_MAX_SIZE); size >= MAX(fewer, SDY_MIN_SIZE); size--)
    suggest_size(lattice, &perspective, ranges, size, grids);
}

void
sdy_find_lattices(const GArray *quads, GArray *grids)
{
  g_autoptr(GArray) tiles = g_array_sized_new(FALSE, FALSE, sizeof(Tile), quads->len);

  for (guint i = 0; i < quads->len; i++) {
    const SdyCorners *quad = &g_array_index(quads, SdyCorners, i);
    const Tile tile = { quad, sdy_quad_get_centre(quad), sdy_quad_get_side(quad) };

    g_array_append_val(tiles, tile);
  }
  g_array_sort(tiles, compare_heights);

  for (guint i = 0; i < tiles->len; i++) {
    Tile *seed = &g_array_index(tiles, Tile, i);

    if (seed->taken || !start_lattice(tiles, seed))
      continue;

    g_autoptr(GPtrArray) lattice = grow_lattice(tiles, seed);
    if (lattice->len >= FEWEST_TILES)
      suggest_grids(lattice, grids);
  }
}
