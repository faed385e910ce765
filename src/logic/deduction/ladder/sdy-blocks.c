#include "sdy-blocks.h"

static gboolean
cover_starting_with(const PondMasks *masks, Demand demand, Bits part, int count, GArray *parts)
{
  if (!cover_with_blocks(masks, demand_less(demand, part), count - 1, parts))
    return FALSE;
  if (parts != NULL)
    g_array_prepend_val(parts, part);
  return TRUE;
}

/* Nothing lies above the first square, so its block reaches down, and to the left or the right. */
gboolean
cover_with_blocks(const PondMasks *masks, Demand demand, int count, GArray *parts)
{
  Bits placed;

  if (!bits_any(demand.squares))
    return count >= 0;
  if (count <= 0 || fit_on_demand(masks, demand, count + 1, &placed) > count)
    return FALSE;

  const int first = bits_first(demand.squares);
  const int col = square_at(masks, first).col;
  const Bits *cols = masks->units + masks->size;
  const Bits near = bits_and(demand.squares, around(masks, first));
  const Bits left = col > 0 ? bits_and(near, cols[col - 1]) : NO_BITS;
  const Bits right = col + 1 < masks->size ? bits_and(near, cols[col + 1]) : NO_BITS;

  if (!bits_any(left) || !bits_any(right))
    return cover_starting_with(masks, demand, near, count, parts);
  return cover_starting_with(masks, demand, bits_minus(near, left), count, parts) ||
         cover_starting_with(masks, demand, bits_minus(near, right), count, parts);
}

GArray *
split_into_groups(const PondMasks *masks, Demand demand, int count)
{
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Bits));

  if (!cover_with_blocks(masks, demand, count, parts))
    return NULL;

  GArray *groups = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));
  for (guint i = 0; i < parts->len; i++) {
    const SdySquareSet group = to_set(masks, g_array_index(parts, Bits, i));

    g_array_append_val(groups, group);
  }
  return groups;
}
