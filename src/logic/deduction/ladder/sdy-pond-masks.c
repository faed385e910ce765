#include "sdy-pond-masks.h"

static void
add_square_without_patch(PondMasks *masks, SdySquare place, char symbol)
{
  const int square = sdy_square_index(place, masks->size);
  Bits *column = &masks->units[masks->size + place.col];

  masks->index_of[square][SDY_UNIT_ROW] = place.row;
  masks->index_of[square][SDY_UNIT_COLUMN] = place.col;
  masks->index_of[square][SDY_UNIT_PATCH] = MIN(masks->patches, masks->size - 1);
  /* Where the patches take every duck, an unpainted square is as good as a hole. */
  if (symbol == SDY_HOLE || masks->patches == masks->size)
    return;
  masks->units[place.row] = bits_with(masks->units[place.row], square);
  *column = bits_with(*column, square);
  masks->unpainted = bits_with(masks->unpainted, square);
}

void
pond_masks_init(PondMasks *masks, const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  const gint8 *patches = sdy_pond_get_patch_map(pond);

  masks->size = size;
  masks->ducks = sdy_pond_get_ducks(pond);
  masks->patches = sdy_pond_get_patch_count(pond);
  masks->all = masks->unpainted = NO_BITS;
  memset(masks->units, 0, sizeof(Bits) * N_KINDS * size);
  SDY_FOR_EACH_SQUARE (place, size) {
    const int square = sdy_square_index(place, size);
    const int indices[N_KINDS] = { place.row, place.col, patches[square] };

    if (patches[square] < 0) {
      add_square_without_patch(masks, place, sdy_pond_get_symbol(pond, place));
      continue;
    }
    for (int kind = 0; kind < N_KINDS; kind++) {
      masks->index_of[square][kind] = indices[kind];
      masks->units[kind * size + indices[kind]].words[square / 64] |= 1ULL << square % 64;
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
