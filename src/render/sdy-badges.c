#include "sdy-badges.h"

#include "sdy-outlines.h"
#include "sdy-pen.h"

#include <math.h>

/* The corners of a square are numbered by these bits. */
enum {
  RIGHT = 1,
  BOTTOM = 2,
  N_CORNERS = 4,
};

enum {
  N_LOOKS = SDY_AS_WALL_BELOW + 1
};

/* What counts against a corner. */
enum {
  COST_OF_OTHER_CORNER = 1,
  COST_OF_MARK = 2,     /* the badge would cover some of it */
  COST_OF_STRAIGHT = 3, /* for each side of the corner that the outline does not run along */
  COST_OF_SHARING = 4,  /* it could pass for the badge of another outline */
  COST_OF_OVERLAP = 100,
};

typedef struct {
  const SdyScene *scene;
  double side;
  SdyBadgeSpot *spots;
  SdySquareSet outlined[N_LOOKS];
  SdySquareSet shared[N_LOOKS]; /* squares in several outlines that look alike */
} Layout;

static gboolean
is_capsule(const SdyOutline *outline)
{
  return outline->kind <= SDY_AS_GROUP;
}

/* All capsules look alike. */
static int
get_look(const SdyOutline *outline)
{
  return MAX(outline->kind, SDY_AS_GROUP);
}

static int
get_usual_corner(const SdyOutline *outline)
{
  if (is_capsule(outline))
    return outline->lane == 0 ? 0 : outline->lane == 1 ? BOTTOM | RIGHT : RIGHT;
  return outline->kind == SDY_AS_ROOM ? BOTTOM : RIGHT;
}

static SdyBadgeSpot
get_spot(const SdyOutline *outline, SdySquare square, int corner, double side)
{
  const double radius = fmin(fmax(0.165 * side, 6), 0.34 * side);
  const double in = fmax(0.22 * side, radius);

  return (SdyBadgeSpot){ square.col * side + (corner & RIGHT ? side - in : in),
                         square.row * side + (corner & BOTTOM ? side - in : in),
                         sdy_pen_get_badge_reach(outline->badge, radius), radius };
}

static gboolean
overlap(const SdyBadgeSpot *a, const SdyBadgeSpot *b)
{
  const double rims = a->radius / 4;

  return b->radius > 0 && fabs(a->x - b->x) < a->reach + b->reach + rims &&
         fabs(a->y - b->y) < a->radius + b->radius + rims;
}

static gboolean
goes_on(const Layout *layout, const SdyOutline *outline, SdySquare square)
{
  return sdy_square_is_inside(square, sdy_pond_get_size(layout->scene->pond)) &&
         sdy_set_has(&outline->squares, square);
}

static int
get_cost(const Layout *layout, const SdyOutline *outline, SdySquare square, int corner)
{
  const SdyMarks *marks = &layout->scene->marks[square.row][square.col];
  const SdySquare across = { square.row, square.col + (corner & RIGHT ? 1 : -1) };
  const SdySquare along = { square.row + (corner & BOTTOM ? 1 : -1), square.col };
  int cost =
      COST_OF_STRAIGHT * (goes_on(layout, outline, across) + goes_on(layout, outline, along));

  if (corner != get_usual_corner(outline))
    cost += COST_OF_OTHER_CORNER;
  /* A note's badge stays put while the player marks its squares. */
  if (outline->kind >= SDY_AS_GROUP && marks->sign > SDY_SIGN_DOT)
    cost += COST_OF_MARK;
  if (sdy_set_has(&layout->shared[get_look(outline)], square) ||
      (outline->kind == SDY_AS_PLACE && sdy_set_has(&layout->outlined[SDY_AS_GROUP], square)))
    cost += COST_OF_SHARING;
  /* A mark has a badge of its own in this corner. */
  if (corner == (BOTTOM | RIGHT) && marks->number > 0)
    cost += COST_OF_OVERLAP;
  return cost;
}

/* The cheapest corner of the outline's squares, given the badges before it. */
static SdyBadgeSpot
choose_spot(const Layout *layout, int index)
{
  const SdyOutline *outline = &layout->scene->outlines[index];
  SdyBadgeSpot best = { 0 };
  int least = G_MAXINT;

  SDY_FOR_EACH_IN_SET (square, &outline->squares) {
    for (int corner = 0; corner < N_CORNERS; corner++) {
      const SdyBadgeSpot spot = get_spot(outline, square, corner, layout->side);
      int cost = get_cost(layout, outline, square, corner);

      for (int other = 0; other < index && cost < least; other++)
        cost += COST_OF_OVERLAP * overlap(&spot, &layout->spots[other]);
      if (cost < least) {
        least = cost;
        best = spot;
      }
    }
  }
  return best;
}

void
sdy_place_badges(const SdyScene *scene, double side, SdyBadgeSpot spots[SDY_MAX_OUTLINES])
{
  Layout layout = { scene, side, spots };

  for (int i = 0; i < scene->n_outlines; i++) {
    const int look = get_look(&scene->outlines[i]);
    SdySquareSet again = scene->outlines[i].squares;

    sdy_set_intersect(&again, &layout.outlined[look]);
    sdy_set_unite(&layout.shared[look], &again);
    sdy_set_unite(&layout.outlined[look], &scene->outlines[i].squares);
  }
  for (int i = 0; i < scene->n_outlines; i++)
    spots[i] = scene->outlines[i].badge[0] != '\0' ? choose_spot(&layout, i) : (SdyBadgeSpot){ 0 };
}

void
sdy_paint_badge(cairo_t *cr, const SdyOutline *outline, const SdyBadgeSpot *spot, SdyTheme theme)
{
  if (spot->radius > 0)
    sdy_pen_badge(cr, outline->badge, spot->x, spot->y, spot->radius,
                  sdy_get_outline_colour(outline->kind, theme));
}
