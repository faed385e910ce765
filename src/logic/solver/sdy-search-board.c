#include "sdy-search-board.h"

static void
fill_masks(SdySearchBoard *board, SdyPondMasks *masks, const SdyPond *pond)
{
  const gint8 *patch_map = sdy_pond_get_patch_map(pond);
  const int size = sdy_pond_get_size(pond);
  const int unpainted = sdy_pond_get_patch_count(pond);

  masks->size = size;
  masks->ducks = sdy_pond_get_ducks(pond);
  masks->n_patches = unpainted + 1;
  memset(masks->patch_rows, 0, sizeof masks->patch_rows);
  memset(masks->patch_squares, 0, masks->n_patches * sizeof masks->patch_squares[0]);
  for (int row = 0; row < size; row++) {
    for (int col = 0; col < size; col++, patch_map++) {
      const int patch = *patch_map >= 0 ? *patch_map : unpainted;

      masks->patch_at[SDY_UNIT_ROW][row][col] = patch;
      masks->patch_at[SDY_UNIT_COLUMN][col][row] = patch;
      masks->patch_rows[patch] |= 1U << row;
      masks->patch_squares[patch][SDY_UNIT_ROW][row] |= 1U << col;
      masks->patch_squares[patch][SDY_UNIT_COLUMN][col] |= 1U << row;
      board->n_open[SDY_UNIT_PATCH][patch]++;
    }
  }
}

static void
close_patch(SdySearchBoard *board, int patch)
{
  const SdyPondMasks *masks = board->masks;

  board->unfilled[SDY_UNIT_PATCH] &= ~(1U << patch);
  SDY_FOR_EACH_BIT (row, masks->patch_rows[patch])
    sdy_search_board_close(board, SDY_UNIT_ROW, row,
                           masks->patch_squares[patch][SDY_UNIT_ROW][row]);
}

gboolean
sdy_search_board_init(SdySearchBoard *board, SdyPondMasks *masks, const SdyPond *pond)
{
  if (sdy_pond_get_patch_count(pond) > sdy_pond_get_size(pond))
    return FALSE;
  *board = (SdySearchBoard){ masks };
  fill_masks(board, masks, pond);

  const int size = masks->size;
  const int unpainted = masks->n_patches - 1;

  for (int axis = 0; axis < SDY_N_AXES; axis++) {
    board->unfilled[axis] = (1U << size) - 1;
    for (int line = 0; line < size; line++) {
      board->open[axis][line] = (1U << size) - 1;
      board->n_open[axis][line] = size;
    }
  }
  board->unfilled[SDY_UNIT_PATCH] = (1U << masks->n_patches) - 1;
  memcpy(board->changed, board->unfilled, sizeof board->changed);
  memset(board->needs, masks->ducks, sizeof board->needs);
  board->needs[SDY_UNIT_PATCH][unpainted] = (size - unpainted) * masks->ducks;
  if (unpainted == size)
    close_patch(board, unpainted);

  const SdySquareSet holes = sdy_pond_get_holes(pond);
  return sdy_search_board_mark(board, NULL, &holes);
}

gboolean
sdy_search_board_mark(SdySearchBoard *board, const SdySquareSet *ducks, const SdySquareSet *crosses)
{
  for (int row = 0; crosses != NULL && row < board->masks->size; row++)
    sdy_search_board_close(board, SDY_UNIT_ROW, row, crosses->rows[row]);
  if (ducks == NULL)
    return TRUE;
  SDY_FOR_EACH_IN_SET (duck, ducks) {
    if (!sdy_search_board_is_open(board, duck))
      return FALSE;
    sdy_search_board_place(board, SDY_UNIT_ROW, duck.row, duck.col);
  }
  return TRUE;
}

static inline void
add_duck_to_line(SdySearchBoard *board, int axis, int line)
{
  if (--board->needs[axis][line] == 0) {
    board->unfilled[axis] &= ~(1U << line);
    sdy_search_board_close(board, axis, line, G_MAXUINT32);
  }
}

void
sdy_search_board_place(SdySearchBoard *board, int axis, int line, int place)
{
  const int row = axis == SDY_UNIT_ROW ? line : place;
  const int col = axis == SDY_UNIT_ROW ? place : line;
  const int patch = board->masks->patch_at[axis][line][place];

  board->ducks.rows[row] |= 1U << col;
  add_duck_to_line(board, SDY_UNIT_ROW, row);
  add_duck_to_line(board, SDY_UNIT_COLUMN, col);
  for (int near = row - 1; near <= row + 1; near++)
    sdy_search_board_close(board, SDY_UNIT_ROW, near, sdy_bits_widen(1U << col));
  if (--board->needs[SDY_UNIT_PATCH][patch] == 0)
    close_patch(board, patch);
}

SdySquare
sdy_search_board_first_open(const SdySearchBoard *board, SdyUnit unit)
{
  if (unit.kind != SDY_UNIT_PATCH) {
    const int place = __builtin_ctz(board->open[unit.kind][unit.index]);

    return unit.kind == SDY_UNIT_ROW ? (SdySquare){ unit.index, place }
                                     : (SdySquare){ place, unit.index };
  }
  SDY_FOR_EACH_BIT (row, board->masks->patch_rows[unit.index]) {
    const guint32 open = sdy_search_board_patch_line(board, unit.index, SDY_UNIT_ROW, row);

    if (open != 0)
      return (SdySquare){ row, __builtin_ctz(open) };
  }
  g_assert_not_reached();
}
