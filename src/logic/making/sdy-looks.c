#include "sdy-looks.h"

enum {
  COST_PER_SIDE = 4,
  COST_PER_CORNER = 4,
  COST_OF_RAGGEDNESS = 4,
  COST_OF_BULK = 8,
  COST_OF_SMALLNESS = 100,
};

int
sdy_largest_patch(int size)
{
  return size >= 6 ? size * size * 2 / 5 : size * size / 2;
}

static int
squares_beyond_limits(int squares, const SdyPatchLimits *limits)
{
  return MAX(limits->smallest - squares, 0) + MAX(squares - limits->largest, 0);
}

gboolean
sdy_limits_are_kept(const SdyLayout *layout, const SdyPatchLimits *limits)
{
  for (int patch = 0; patch < layout->size; patch++) {
    if (squares_beyond_limits(sdy_set_count(&layout->patches[patch]), limits) > 0)
      return FALSE;
  }
  return TRUE;
}

static int
cost_of_patch(const SdyLayout *layout, const SdySquareSet *patch, const SdyPatchLimits *limits)
{
  const SdyOutline outline = sdy_area_outline(patch, layout->size);
  /* The average patch has as many squares as the pond has rows. */
  const int excess = MAX(outline.squares - 2 * layout->size, 0);

  return COST_PER_SIDE * outline.length + COST_PER_CORNER * outline.corners +
         COST_OF_RAGGEDNESS * outline.corners * outline.corners / 16 +
         COST_OF_BULK * excess * excess / layout->size + COST_OF_SMALLNESS * layout->ducks / outline.squares +
         1000 * squares_beyond_limits(outline.squares, limits);
}

int
sdy_cost_in_looks(const SdyLayout *layout, const SdyMove *move, const SdyPatchLimits *limits)
{
  SdySquareSet giver = layout->patches[move->from];
  SdySquareSet taker = layout->patches[move->to];
  const int before = cost_of_patch(layout, &giver, limits) + cost_of_patch(layout, &taker, limits);

  sdy_set_subtract(&giver, &move->squares);
  sdy_set_unite(&taker, &move->squares);
  return cost_of_patch(layout, &giver, limits) + cost_of_patch(layout, &taker, limits) - before;
}
