/* A pond that is being made, and the moves that shift its borders. A layout is a plain value: copy
 * it to keep it. */
#pragma once

#include "sdy-area.h"
#include "sdy-making-context.h"
#include "sdy-shape.h"

enum {
  SDY_NO_PATCH = -1
};

typedef struct {
  int size;
  int ducks;
  char letters[SDY_MAX_SIZE];
  gint8 patch_at[SDY_MAX_SIZE][SDY_MAX_SIZE];
  SdySquareSet patches[SDY_MAX_SIZE]; /* as many as rows; one still to be painted is empty */
  SdySquareSet unpainted;
  SdySquareSet holes;
  SdySquareSet fixed;    /* the holes, and squares that keep their patch */
  SdySquareSet solution; /* the ducks of the solution that is meant to remain */
  guint32 locked;        /* a bit for each patch that may not grow */
  guint32 split;         /* a bit for each patch that came in pieces, and may be cut further */

  /* What only a request asks for. */
  SdySquareSet kept_ducks;      /* part of any solution that is chosen */
  SdySymmetry symmetry;         /* painting a square paints its images too */
  gint8 image_of[SDY_MAX_SIZE]; /* the patch that the symmetry carries each onto */
  const SdyPond *drawing;       /* no patch crosses a border of its areas; borrowed, or NULL */
} SdyLayout;

/* Squares that pass from one patch to another. */
typedef struct {
  SdySquareSet squares;
  int from;
  int to;
} SdyMove;

/* The pond may not have more patches than rows. `locked` is a string of letters, or NULL. */
void sdy_layout_init(SdyLayout *layout, const SdyPond *pond, const char *locked);
SdyPond *sdy_layout_to_pond(const SdyLayout *layout);
/* The same, with only the patches whose bit is set painted. */
SdyPond *sdy_layout_to_partial_pond(const SdyLayout *layout, guint32 patches);

void sdy_layout_paint(SdyLayout *layout, const SdySquareSet *squares, int patch);
void sdy_layout_paint_square(SdyLayout *layout, SdySquare square, int patch);
SdySquareSet sdy_layout_get_changes(const SdyLayout *layout, const SdyLayout *original);
int sdy_layout_count_changes(const SdyLayout *layout, const SdyLayout *original);

/* Whether every patch is painted, has the symmetry, keeps to its area, and is in no more pieces
 * than in `begun`. Painting several images at once can cut a patch in two, which no plan foresees.
 */
gboolean sdy_layout_is_sound(const SdyLayout *layout, const SdyLayout *begun);

/* Adds to a bit set of patches the patches that are their images. */
guint32 sdy_layout_add_images(const SdyLayout *layout, guint32 patches);
/* The squares of the drawing's area that a patch lies in; all squares, when there is none. */
SdySquareSet sdy_layout_get_area(const SdyLayout *layout, int patch);

/* The squares on a border that could change hands without moving a duck of the solution. */
SdySquareSet sdy_layout_get_movable(const SdyLayout *layout);

/* Plans to give one square to the patch `to`, along with whatever that cuts off. Fails if a lock
 * forbids it, or if it would part the giver's ducks or fixed squares. */
gboolean sdy_layout_plan_square(const SdyLayout *layout, SdySquare square, int to, SdyMove *move);
/* The same for the line from `square` to the next patch on its `side`, which takes it. A `wide`
 * cut adds the lines beside it that lead to the same patch. No cut takes a duck. */
gboolean sdy_layout_plan_cut(const SdyLayout *layout, SdySquare square, int side, gboolean wide,
                             SdyMove *move);

/* Plans a random cut from one of `squares`. Unless `deep`, it moves a border by one square. */
gboolean sdy_random_move(SdyMakingContext *context, const SdyLayout *layout,
                         const SdySquareSet *squares, gboolean deep, SdyMove *move);

/* SDY_NO_PATCH for a square that is unpainted, a hole or outside. */
static inline int
sdy_layout_get_patch(const SdyLayout *layout, SdySquare square)
{
  return sdy_square_is_inside(square, layout->size) ? layout->patch_at[square.row][square.col]
                                                    : SDY_NO_PATCH;
}

static inline gboolean
sdy_layout_has_border(const SdyLayout *layout, SdySquare square, int side)
{
  return sdy_layout_get_patch(layout, sdy_square_beside(square, side)) !=
         sdy_layout_get_patch(layout, square);
}

static inline gboolean
sdy_layout_may_grow(const SdyLayout *layout, int patch)
{
  return patch != SDY_NO_PATCH && (layout->locked >> patch & 1U) == 0;
}

static inline gboolean
sdy_layout_is_split(const SdyLayout *layout, int patch)
{
  return patch != SDY_NO_PATCH && (layout->split >> patch & 1U) != 0;
}

/* Whether two squares of the pond are in different areas of the drawing. */
static inline gboolean
sdy_layout_parts_areas(const SdyLayout *layout, SdySquare a, SdySquare b)
{
  return layout->drawing != NULL &&
         sdy_pond_get_symbol(layout->drawing, a) != sdy_pond_get_symbol(layout->drawing, b);
}
