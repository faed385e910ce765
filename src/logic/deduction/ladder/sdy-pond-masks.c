#include "sdy-pond-masks.h"

void
pond_masks_init(PondMasks *masks, const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  const gint8 *patches = sdy_pond_get_patch_map(pond);

  masks->size = size;
  masks->ducks = sdy_pond_get_ducks(pond);
  masks->all = NO_BITS;
  memset(masks->units, 0, sizeof(Bits) * N_KINDS * size);
  SDY_FOR_EACH_SQUARE (place, size) {
    const int square = sdy_square_index(place, size);
    const int indices[N_KINDS] = { place.row, place.col, MAX(patches[square], 0) };
    const guint64 bit = patches[square] >= 0 ? 1ULL << square % 64 : 0; /* a hole is in no unit */

    for (int kind = 0; kind < N_KINDS; kind++) {
      masks->index_of[square][kind] = indices[kind];
      masks->units[kind * size + indices[kind]].words[square / 64] |= bit;
    }
  }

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
