#include "sdy-grow-patches.h"

/* Spreads from `piece` over unpainted squares until it meets the rest of the patch, then paints a
 * path back. FALSE when the rest is out of reach. */
static gboolean
join_piece(SdyLayout *layout, int patch, const SdySquareSet *piece, SdyMakingContext *context)
{
  g_autoptr(GArray) rings = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));
  SdySquareSet reached = *piece;
  SdySquareSet ring = sdy_area_rim(&reached, layout->size);

  while (!sdy_area_meets(&ring, &layout->patches[patch])) {
    sdy_set_intersect(&ring, &layout->unpainted);
    if (sdy_set_is_empty(&ring))
      return FALSE;
    g_array_append_val(rings, ring);
    sdy_set_unite(&reached, &ring);
    ring = sdy_area_rim(&reached, layout->size);
  }

  SdySquareSet path = ring;
  sdy_set_intersect(&path, &layout->patches[patch]);
  for (guint i = rings->len; i > 0; i--) {
    SdySquareSet steps = sdy_area_rim(&path, layout->size);

    sdy_set_intersect(&steps, &g_array_index(rings, SdySquareSet, i - 1));
    sdy_set_add(&path, sdy_random_square(context, &steps));
  }
  sdy_layout_paint(layout, &path, patch);
  return TRUE;
}

static void
join_patch(SdyLayout *layout, int patch, SdyMakingContext *context)
{
  const SdySquareSet *squares = &layout->patches[patch];
  SdySquareSet pending = *squares;

  while (!sdy_set_is_empty(&pending)) {
    const SdySquareSet piece =
        sdy_area_piece(squares, sdy_set_first_from(&pending, 0, 0), layout->size);

    if (!join_piece(layout, patch, &piece, context))
      sdy_set_subtract(&pending, &piece);
  }
}

void
sdy_join_pieces(SdyLayout *layout, SdyMakingContext *context)
{
  int shuffled[SDY_MAX_PATCHES];

  sdy_random_permutation(context, shuffled, layout->n_patches);
  for (int i = 0; i < layout->n_patches; i++) {
    if (sdy_layout_may_grow(layout, shuffled[i]))
      join_patch(layout, shuffled[i], context);
  }
  context->work_left -= layout->size * layout->size;
}

SdySquareSet
sdy_find_pockets(const SdyLayout *layout)
{
  SdySquareSet pockets = layout->unpainted;

  for (int patch = 0; patch < layout->n_patches; patch++) {
    SdySquareSet rim = sdy_area_rim(&layout->patches[patch], layout->size);

    if (!sdy_layout_may_grow(layout, patch))
      continue;

    SdySquareSet within = sdy_layout_get_area(layout, patch);
    sdy_set_intersect(&within, &pockets);
    sdy_set_intersect(&rim, &within);
    SDY_FOR_EACH_IN_SET (square, &rim) {
      const SdySquareSet reached = sdy_area_piece(&within, square, layout->size);

      sdy_set_subtract(&pockets, &reached);
      sdy_set_subtract(&rim, &reached);
    }
  }
  return pockets;
}

gboolean
sdy_start_empty_patches(SdyLayout *layout, SdyMakingContext *context)
{
  SdySquareSet pockets = sdy_find_pockets(layout);

  for (int patch = 0; patch < layout->n_patches; patch++) {
    if (!sdy_set_is_empty(&layout->patches[patch]))
      continue;
    if (sdy_set_is_empty(&layout->unpainted))
      return FALSE;

    const SdySquareSet *choice = sdy_set_is_empty(&pockets) ? &layout->unpainted : &pockets;
    sdy_layout_paint_square(layout, sdy_random_square(context, choice), patch);
    pockets = sdy_find_pockets(layout);
  }
  return sdy_set_is_empty(&pockets);
}

static gboolean
grow_once(SdyLayout *layout, int patch, SdyMakingContext *context)
{
  SdySquareSet rim = sdy_area_rim(&layout->patches[patch], layout->size);
  SdyMove move;

  sdy_set_intersect(&rim, &layout->unpainted);
  while (!sdy_set_is_empty(&rim)) {
    const SdySquare square = sdy_random_square(context, &rim);
    int side = sdy_random_below(context, 4);

    while (sdy_layout_get_patch(layout, sdy_square_beside(square, side)) != patch)
      side = (side + 1) % 4;
    /* Only a symmetry or a drawing forbids a cut here. */
    if (sdy_layout_plan_cut(layout, square, side, TRUE, &move) ||
        sdy_layout_plan_cut(layout, square, side, FALSE, &move)) {
      sdy_layout_paint(layout, &move.squares, patch);
      return TRUE;
    }
    sdy_set_remove(&rim, square);
  }
  return FALSE;
}

/* Of the growing patches, the one that is smallest for its weight. */
static int
find_furthest_behind(const SdyLayout *layout, const int *weights, SdyPatchSet growing, int largest)
{
  int furthest = 0;
  int least = G_MAXINT;

  for (; growing != 0; growing &= growing - 1) {
    const int patch = __builtin_ctzll(growing);
    const int squares = sdy_area_count(&layout->patches[patch], layout->size);
    const int fullness = 1024 * squares / weights[patch] + (squares >= largest ? 1 << 24 : 0);

    if (fullness < least) {
      least = fullness;
      furthest = patch;
    }
  }
  return furthest;
}

gboolean
sdy_grow_patches(SdyLayout *layout, int largest, SdyMakingContext *context)
{
  SdyPatchSet growing = (SDY_PATCH_BIT(layout->n_patches) - 1) & ~layout->locked;
  int weights[SDY_MAX_PATCHES];

  /* Evenly spread ranks, so that every pond has both small and large patches. */
  sdy_random_permutation(context, weights, layout->n_patches);
  for (int patch = 0; patch < layout->n_patches; patch++)
    weights[patch] = layout->n_patches * layout->n_patches / 8 + 1 +
                     (layout->style == SDY_STYLE_MOSAIC ? 0 : weights[patch] * weights[patch]);

  while (growing != 0) {
    const int patch = find_furthest_behind(layout, weights, growing, largest);

    if (!grow_once(layout, patch, context))
      growing &= ~(SDY_PATCH_BIT(patch));
  }
  context->work_left -= layout->size * layout->size;
  return sdy_set_is_empty(&layout->unpainted);
}
