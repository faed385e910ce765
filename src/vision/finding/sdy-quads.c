#include "sdy-quads.h"

#include <stdlib.h>

enum {
  SMALLEST_SQUARE = 4, /* in the edges' pixels */
  SMALLEST_POND = 20,
};

/* A stretch of one row that is all edge or all flat. Runs that touch make a shape. */
typedef struct {
  gint16 y;
  gint16 start;
  gint16 end;
  int parent; /* leads to the shape's first run */
  int next;   /* the shape's next run, or 0 */
} Run;

SdyEdges
sdy_edges_new(const SdyPyramid *pyramid, int scale)
{
  const SdyRaster *raster = &pyramid->scales[scale];
  SdyEdges self = { raster->width - 1, raster->height - 1, 1 << scale, NULL };
  guint8 *out = self.strengths = g_malloc((gsize) self.width * self.height);

  for (int y = 0; y < self.height; y++) {
    const guint8 *upper = sdy_raster_at(raster, 0, y);
    const guint8 *lower = upper + raster->stride;

    for (int x = 0; x < self.width; x++, upper += 3, lower += 3) {
      int most = 0;

      for (int c = 0; c < 3; c++) {
        const int change = abs(upper[c] - lower[c + 3]) + abs(upper[c + 3] - lower[c]);

        most = MAX(most, change);
      }
      *out++ = most / 2;
    }
  }
  return self;
}

SdyEdges
sdy_edges_thicken(const SdyEdges *self, int factor)
{
  SdyEdges thick = { self->width / factor, self->height / factor, self->scale * factor };

  thick.strengths = g_malloc0((gsize) thick.width * thick.height);
  for (int y = 0; y < thick.height * factor; y++) {
    for (int x = 0; x < thick.width * factor; x++) {
      guint8 *out = &thick.strengths[y / factor * thick.width + x / factor];

      *out = MAX(*out, self->strengths[y * self->width + x]);
    }
  }
  return thick;
}

void
sdy_edges_clear(SdyEdges *self)
{
  g_clear_pointer(&self->strengths, g_free);
}

static int
find_first_run(Run *runs, int run)
{
  while (runs[run].parent != run)
    run = runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

/* Joins the runs from `row` on to those from `above` on. Edges also join at their corners. */
static void
join_rows(GArray *all, int above, int row, gboolean of_edges)
{
  Run *runs = (Run *) all->data;
  const int reach = of_edges ? 1 : 0;

  for (int a = above, b = row; a < row && b < (int) all->len;) {
    if (runs[a].start < runs[b].end + reach && runs[b].start < runs[a].end + reach) {
      const int first = find_first_run(runs, a);
      const int second = find_first_run(runs, b);

      runs[MAX(first, second)].parent = MIN(first, second);
    }
    if (runs[a].end < runs[b].end)
      a++;
    else
      b++;
  }
}

static GArray *
find_runs(const SdyEdges *edges, int threshold, gboolean of_edges)
{
  GArray *all = g_array_new(FALSE, FALSE, sizeof(Run));
  int above = 0;

  /* A picture one pixel wide has no edges, and no memory for them. */
  for (int y = 0; y < edges->height && edges->width > 0; y++) {
    const guint8 *strengths = edges->strengths + y * edges->width;
    const int row = all->len;

    for (int x = 0; x < edges->width; x++) {
      const int start = x;

      while (x < edges->width && (strengths[x] >= threshold) == of_edges)
        x++;
      if (x > start)
        g_array_append_vals(all, &(Run){ y, start, x, all->len, 0 }, 1);
    }
    join_rows(all, above, row, of_edges);
    above = row;
  }

  Run *runs = (Run *) all->data;
  for (int run = (int) all->len - 1; run > 0; run--) {
    const int first = find_first_run(runs, run);

    if (first != run) {
      runs[run].next = runs[first].next;
      runs[first].next = run;
    }
  }
  return all;
}

/* A convex outline, clockwise. */
typedef struct {
  SdyVector *points;
  int length;
} Hull;

static void
extend_hull(Hull *hull, SdyVector point)
{
  while (hull->length >= 2) {
    const SdyVector *last = &hull->points[hull->length - 1];

    if (sdy_vector_cross(sdy_vector_between(last[-1], *last), sdy_vector_between(*last, point)) > 0)
      break;
    hull->length--;
  }
  hull->points[hull->length++] = point;
}

/* `rows` is room for a Run for each row. FALSE when the shape is too small or too long. */
static gboolean
wrap_shape(const Run *runs, int first, int least_side, Run *rows, Hull *hull)
{
  int height = 1;
  int left = runs[first].start;
  int right = runs[first].end;

  rows[0] = runs[first];
  for (int run = runs[first].next; run != 0; run = runs[run].next) {
    if (runs[run].y != rows[height - 1].y)
      rows[height++] = runs[run];
    rows[height - 1].end = runs[run].end;
    left = MIN(left, runs[run].start);
    right = MAX(right, runs[run].end);
  }
  if (MIN(height, right - left) < MAX(least_side, MAX(height, right - left) / 2))
    return FALSE;

  hull->length = 0;
  extend_hull(hull, (SdyVector){ rows[0].start, rows[0].y });
  for (int i = 0; i < height; i++) {
    extend_hull(hull, (SdyVector){ rows[i].end, rows[i].y });
    extend_hull(hull, (SdyVector){ rows[i].end, rows[i].y + 1 });
  }
  for (int i = height - 1; i >= 0; i--) {
    extend_hull(hull, (SdyVector){ rows[i].start, rows[i].y + 1 });
    extend_hull(hull, (SdyVector){ rows[i].start, rows[i].y });
  }
  hull->length--; /* the first point again */
  return hull->length >= 4;
}

/* The point that lies furthest to the left of someone who looks along `direction`. */
static int
find_leftmost(const Hull *hull, SdyVector direction)
{
  int best = 0;

  for (int i = 1; i < hull->length; i++) {
    if (sdy_vector_cross(direction, sdy_vector_between(hull->points[best], hull->points[i])) < 0)
      best = i;
  }
  return best;
}

/* The four points that span the most area, near enough. */
static void
find_tips(const Hull *hull, int tips[4])
{
  const SdyVector *points = hull->points;

  tips[0] = tips[2] = 0;
  for (int i = 0; i < 2; i++) {
    tips[0] = tips[2];
    for (int j = 0; j < hull->length; j++) {
      if (sdy_vector_distance(points[tips[0]], points[j]) >
          sdy_vector_distance(points[tips[0]], points[tips[2]]))
        tips[2] = j;
    }
  }
  for (int i = 1; i < 4; i++) {
    const SdyVector from = points[tips[(i + 3) % 4]];
    const SdyVector to = points[tips[(i + 1) % 4]];

    tips[i % 4] = find_leftmost(hull, sdy_vector_between(from, to));
    tips[(i + 2) % 4] = find_leftmost(hull, sdy_vector_between(to, from));
  }
}

/* The place that is `share` of the way along the hull from one of its points to another. */
static SdyVector
walk_hull(const Hull *hull, int from, int to, double share)
{
  double left = 0;

  for (int i = from; i != to; i = (i + 1) % hull->length)
    left += share * sdy_vector_distance(hull->points[i], hull->points[(i + 1) % hull->length]);
  for (int i = from; i != to; i = (i + 1) % hull->length) {
    const SdyVector next = hull->points[(i + 1) % hull->length];
    const double length = sdy_vector_distance(hull->points[i], next);

    if (left < length)
      return sdy_vector_add(hull->points[i], left / length,
                            sdy_vector_between(hull->points[i], next));
    left -= length;
  }
  return hull->points[to];
}

/* The sides are drawn through the middles of the hull's, so rounded corners do not shrink it. */
static gboolean
fit_quad(const Hull *hull, SdyCorners *quad)
{
  int tips[4];
  SdyVector starts[4];
  SdyVector directions[4];
  double area = 0;

  find_tips(hull, tips);
  for (int i = 0; i < 4; i++) {
    starts[i] = walk_hull(hull, tips[i], tips[(i + 1) % 4], 0.25);
    directions[i] =
        sdy_vector_between(starts[i], walk_hull(hull, tips[i], tips[(i + 1) % 4], 0.75));
  }
  for (int i = 0; i < 4; i++) {
    const int before = (i + 3) % 4;
    const double turn = sdy_vector_cross(directions[before], directions[i]);

    if (turn <= 0)
      return FALSE;
    quad->at[i] = sdy_vector_add(
        starts[before],
        sdy_vector_cross(sdy_vector_between(starts[before], starts[i]), directions[i]) / turn,
        directions[before]);
  }
  for (int i = 0; i < hull->length; i++)
    area += sdy_vector_cross(hull->points[i], hull->points[(i + 1) % hull->length]) / 2;
  return sdy_quad_is_squarish(quad) && fabs(sqrt(area) / sdy_quad_get_side(quad) - 1) < 0.06;
}

static GArray *
find_quads(const SdyEdges *edges, int threshold, gboolean of_edges, int least_side)
{
  GArray *quads = g_array_new(FALSE, FALSE, sizeof(SdyCorners));
  g_autoptr(GArray) all = find_runs(edges, threshold, of_edges);
  g_autofree Run *rows = g_new(Run, edges->height);
  g_autofree SdyVector *points = g_new(SdyVector, 4 * edges->height + 1);
  const Run *runs = (const Run *) all->data;
  Hull hull = { points, 0 };

  for (int run = 0; run < (int) all->len; run++) {
    SdyCorners quad;

    if (runs[run].parent != run || !wrap_shape(runs, run, least_side, rows, &hull) ||
        !fit_quad(&hull, &quad))
      continue;
    for (int i = 0; i < 4; i++)
      quad.at[i] =
          (SdyVector){ (quad.at[i].x + 0.5) * edges->scale, (quad.at[i].y + 0.5) * edges->scale };
    quad = sdy_quad_upright(&quad);
    g_array_append_val(quads, quad);
  }
  return quads;
}

GArray *
sdy_find_flat_quads(const SdyEdges *edges, int threshold)
{
  return find_quads(edges, threshold, FALSE, SMALLEST_SQUARE);
}

GArray *
sdy_find_edge_quads(const SdyEdges *edges, int threshold)
{
  return find_quads(edges, threshold, TRUE, SMALLEST_POND);
}
