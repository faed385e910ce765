#include "sdy-growth.h"

/* The unpainted squares that no patch can grow into. */
static SdySquareSet
find_pockets(const SdyLayout *layout)
{
  SdySquareSet pockets = layout->unpainted;

  for (int patch = 0; patch < layout->size; patch++) {
    SdySquareSet rim = sdy_area_rim(&layout->patches[patch], layout->size);

    if (!sdy_layout_may_grow(layout, patch))
      continue;
    sdy_set_intersect(&rim, &pockets);
    SDY_FOR_EACH_IN_SET (square, &rim) {
      const SdySquareSet reached = sdy_area_piece(&pockets, square, layout->size);

      sdy_set_subtract(&pockets, &reached);
      sdy_set_subtract(&rim, &reached);
    }
  }
  return pockets;
}

gboolean
sdy_scatter_seeds(SdyLayout *layout, SdyEffort *effort)
{
  SdySquareSet pockets = find_pockets(layout);

  for (int patch = 0; patch < layout->size; patch++) {
    if (!sdy_set_is_empty(&layout->patches[patch]))
      continue;
    if (sdy_set_is_empty(&layout->unpainted))
      return FALSE;

    const SdySquareSet *choice = sdy_set_is_empty(&pockets) ? &layout->unpainted : &pockets;
    sdy_layout_paint_square(layout, sdy_draw_square(effort, choice), patch);
    pockets = find_pockets(layout);
  }
  return sdy_set_is_empty(&pockets);
}

static gboolean
grow_once(SdyLayout *layout, int patch, SdyEffort *effort)
{
  SdySquareSet rim = sdy_area_rim(&layout->patches[patch], layout->size);
  SdyMove move;

  sdy_set_intersect(&rim, &layout->unpainted);
  if (sdy_set_is_empty(&rim))
    return FALSE;

  const SdySquare square = sdy_draw_square(effort, &rim);
  int side = sdy_draw(effort, 4);
  while (sdy_layout_get_patch(layout, sdy_square_beside(square, side)) != patch)
    side = (side + 1) % 4;
  if (!sdy_layout_plan_cut(layout, square, side, TRUE, &move))
    return FALSE;

  sdy_layout_paint(layout, &move.squares, patch);
  return TRUE;
}

/* The patch that is furthest behind its share, or SDY_NO_PATCH when none is growing. */
static int
find_hungriest(const SdyLayout *layout, const int *appetites, guint32 growing, int largest)
{
  int hungriest = SDY_NO_PATCH;
  int least = G_MAXINT;

  for (; growing != 0; growing &= growing - 1) {
    const int patch = __builtin_ctz(growing);
    const int squares = sdy_area_count(&layout->patches[patch], layout->size);
    const int fullness = 1024 * squares / appetites[patch] + (squares >= largest ? 1 << 24 : 0);

    if (fullness < least) {
      least = fullness;
      hungriest = patch;
    }
  }
  return hungriest;
}

gboolean
sdy_grow_patches(SdyLayout *layout, int largest, SdyEffort *effort)
{
  guint32 growing = ((1U << layout->size) - 1) & ~layout->locked;
  int appetites[SDY_MAX_SIZE];

  /* Evenly spread ranks, so that every pond has both small and large patches. */
  sdy_draw_order(effort, appetites, layout->size);
  for (int patch = 0; patch < layout->size; patch++)
    appetites[patch] = layout->size * layout->size / 8 + appetites[patch] * appetites[patch];

  while (growing != 0) {
    const int patch = find_hungriest(layout, appetites, growing, largest);

    if (!grow_once(layout, patch, effort))
      growing &= ~(1U << patch);
  }
  effort->work_left -= layout->size * layout->size;
  return sdy_set_is_empty(&layout->unpainted);
}
