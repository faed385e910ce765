#include "sdy-trace.h"

/* The share of a radius that a curve's handles take, for it to pass for a quarter circle. */
#define HANDLE 0.5523

/* One side of a square, walked clockwise. Sides count from the top, as for sdy_square_beside. */
typedef struct {
  SdySquare square;
  int side;
} Edge;

static gboolean
has(const SdySquareSet *squares, SdySquare square)
{
  return sdy_square_is_inside(square, SDY_MAX_SIZE) && sdy_set_has(squares, square);
}

/* A step of one square towards that side. */
static SdySquare
towards(int side)
{
  return sdy_square_beside((SdySquare){ 0, 0 }, side % 4);
}

static Edge
next_edge(const SdySquareSet *squares, Edge edge)
{
  const SdySquare ahead = sdy_square_beside(edge.square, (edge.side + 1) % 4);
  const SdySquare diagonal = sdy_square_beside(ahead, edge.side);

  if (!has(squares, ahead))
    return (Edge){ edge.square, (edge.side + 1) % 4 };
  if (!has(squares, diagonal))
    return (Edge){ ahead, edge.side };
  return (Edge){ diagonal, (edge.side + 3) % 4 };
}

static void
trace_corner(cairo_t *cr, Edge from, Edge to, const SdyTraceStyle *style)
{
  const double radius = to.side == (from.side + 1) % 4 ? style->outer_radius : style->inner_radius;
  const SdySquare in = towards(from.side + 1);
  const SdySquare out = towards(to.side + 1);
  const SdySquare outside[] = { towards(from.side), towards(to.side) };
  const double x = (from.square.col + (1 + outside[0].col + in.col) / 2.0) * style->side -
                   (outside[0].col + outside[1].col) * style->inset;
  const double y = (from.square.row + (1 + outside[0].row + in.row) / 2.0) * style->side -
                   (outside[0].row + outside[1].row) * style->inset;
  const double short_of = radius * (1 - HANDLE);

  cairo_line_to(cr, x - in.col * radius, y - in.row * radius);
  if (radius > 0)
    cairo_curve_to(cr, x - in.col * short_of, y - in.row * short_of, x + out.col * short_of,
                   y + out.row * short_of, x + out.col * radius, y + out.row * radius);
}

void
sdy_trace_squares(cairo_t *cr, const SdySquareSet *squares, const SdyTraceStyle *style)
{
  SdySquareSet tops_done = { 0 };

  /* Every loop runs along the top of some square. */
  SDY_FOR_EACH_IN_SET (start, squares) {
    if (sdy_set_has(&tops_done, start) || has(squares, sdy_square_beside(start, 0)))
      continue;

    Edge edge = { start, 0 };
    cairo_new_sub_path(cr);
    do {
      const Edge next = next_edge(squares, edge);

      g_assert(edge.square.col >= 0 && edge.square.col < SDY_MAX_SIZE);
      if (edge.side == 0)
        sdy_set_add(&tops_done, edge.square);
      if (next.side != edge.side)
        trace_corner(cr, edge, next, style);
      edge = next;
    } while (edge.side != 0 || !sdy_square_equal(edge.square, start));
    cairo_close_path(cr);
  }
}
