#include "sdy-pond-masks.h"

static void
read_counts(PondMasks *masks, const SdyPond *pond)
{
  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    for (int index = 0; index < units_of_kind(masks, kind); index++)
      masks->ducks_of[kind * masks->size + index] =
          (gint8) sdy_pond_get_unit_ducks(pond, (SdyUnit){ kind, index });
  }
  masks->given_ducks = masks->given_crosses = NO_BITS;
  if (sdy_pond_has_givens(pond)) {
    masks->given_ducks = to_bits(masks, &sdy_pond_get_givens(pond)->ducks);
    masks->given_crosses = to_bits(masks, &sdy_pond_get_givens(pond)->crosses);
  }
}

void
pond_masks_init(PondMasks *masks, const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  const gint8 *patches = sdy_pond_get_patch_map(pond);

  masks->size = size;
  masks->ducks = sdy_pond_get_ducks(pond);
  masks->patches = sdy_pond_get_patch_count(pond);
  masks->n_units = 2 * size + masks->patches;
  masks->all = NO_BITS;
  memset(masks->units, 0, sizeof(Bits) * (masks->n_units + 1));
  read_counts(masks, pond);

  /* Where the patches take every duck, a square in none of them is as good as a hole. */
  const gboolean patches_take_all = sdy_pond_count_spare_ducks(pond) == 0;
  SDY_FOR_EACH_SQUARE (at, size) {
    const int square = sdy_square_index(at, size);
    const int indices[N_KINDS] = { at.row, at.col,
                                   patches[square] >= 0 ? patches[square] : masks->patches };
    const guint64 counted =
        patches[square] >= 0 || (!patches_take_all && sdy_pond_get_symbol(pond, at) != SDY_HOLE);

    for (int kind = 0; kind < N_KINDS; kind++) {
      masks->index_of[square][kind] = indices[kind];
      masks->units[kind * size + indices[kind]].words[square / 64] |= counted << square % 64;
    }
  }
  masks->without_patch = masks->units[masks->n_units];
  masks->units[masks->n_units] = NO_BITS;

  const Bits *rows = masks->units;
  const Bits *cols = masks->units + size;
  for (int line = 0; line < size; line++) {
    const int before = MAX(line - 1, 0);
    const int after = MIN(line + 1, size - 1);

    masks->near_row[line] = bits_or(rows[line], bits_or(rows[before], rows[after]));
    masks->near_col[line] = bits_or(cols[line], bits_or(cols[before], cols[after]));
    masks->all = bits_or(masks->all, rows[line]);
  }
}

Bits
to_bits(const PondMasks *masks, const SdySquareSet *set)
{
  Bits squares = NO_BITS;

  SDY_FOR_EACH_IN_SET (square, set)
    squares = bits_with(squares, sdy_square_index(square, masks->size));
  return squares;
}

SdySquareSet
to_set(const PondMasks *masks, Bits squares)
{
  SdySquareSet set = { 0 };

  FOR_EACH_BIT (square, squares)
    sdy_set_add(&set, square_at(masks, square));
  return set;
}
