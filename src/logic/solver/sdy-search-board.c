#include "sdy-search-board.h"

static void
add_patch(SdySearchBoard *board, SdyPondMasks *masks, const SdySquareSet *squares, int ducks)
{
  const int patch = masks->n_patches++;

  masks->patch_rows[patch] = 0;
  memset(masks->patch_squares[patch], 0, sizeof masks->patch_squares[patch]);
  for (int row = 0; row < masks->size; row++) {
    masks->patch_squares[patch][SDY_UNIT_ROW][row] = squares->rows[row];
    SDY_FOR_EACH_BIT (col, squares->rows[row]) {
      masks->patch_at[SDY_UNIT_ROW][row][col] = patch;
      masks->patch_at[SDY_UNIT_COLUMN][col][row] = patch;
      masks->patch_rows[patch] |= 1U << row;
      masks->patch_squares[patch][SDY_UNIT_COLUMN][col] |= 1U << row;
      board->open[SDY_UNIT_ROW][row] |= 1U << col;
      board->open[SDY_UNIT_COLUMN][col] |= 1U << row;
      board->n_open[SDY_UNIT_ROW][row]++;
      board->n_open[SDY_UNIT_COLUMN][col]++;
      board->n_open[SDY_UNIT_PATCH][patch]++;
    }
  }
  board->needs[SDY_UNIT_PATCH][patch] = ducks;
}

static void
close_patch(SdySearchBoard *board, int patch)
{
  const SdyPondMasks *masks = board->masks;

  board->unfilled[SDY_UNIT_PATCH] &= ~sdy_bit(patch);
  SDY_FOR_EACH_BIT (row, masks->patch_rows[patch])
    sdy_search_board_close(board, SDY_UNIT_ROW, row,
                           masks->patch_squares[patch][SDY_UNIT_ROW][row]);
}

static void
close_squares(SdySearchBoard *board, const SdySquareSet *squares)
{
  for (int row = 0; row < board->masks->size; row++)
    sdy_search_board_close(board, SDY_UNIT_ROW, row, squares->rows[row]);
}

static gboolean
place_ducks(SdySearchBoard *board, const SdySquareSet *ducks)
{
  SDY_FOR_EACH_IN_SET (duck, ducks) {
    if (sdy_search_board_is_open(board, duck))
      sdy_search_board_place(board, SDY_UNIT_ROW, duck.row, duck.col);
    else if (!sdy_set_has(&board->ducks, duck))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_units(SdySearchBoard *board, SdyPondMasks *masks, const SdyUnitCounts *units)
{
  SdyCount rest = { 0 };

  for (int line = 0; line < masks->size; line++) {
    const SdyCount *row = &units->counts[SDY_UNIT_ROW][line];

    board->needs[SDY_UNIT_ROW][line] = row->least;
    board->needs[SDY_UNIT_COLUMN][line] = units->counts[SDY_UNIT_COLUMN][line].least;
    rest.squares.rows[line] = row->squares.rows[line];
    rest.least += row->least;
  }
  for (int patch = 0; patch < units->n_units[SDY_UNIT_PATCH]; patch++) {
    const SdyCount *count = &units->counts[SDY_UNIT_PATCH][patch];

    add_patch(board, masks, &count->squares, count->least);
    sdy_set_subtract(&rest.squares, &count->squares);
    rest.least -= count->least;
  }
  add_patch(board, masks, &rest.squares, MAX(rest.least, 0));
  board->unfilled[SDY_UNIT_ROW] = board->unfilled[SDY_UNIT_COLUMN] = sdy_bit(masks->size) - 1;
  board->unfilled[SDY_UNIT_PATCH] = sdy_bit(masks->n_patches) - 1;
  memcpy(board->changed, board->unfilled, sizeof board->changed);
  if (rest.least == 0)
    close_patch(board, masks->n_patches - 1);
  return rest.least >= 0;
}

gboolean
sdy_search_board_init(SdySearchBoard *board, SdyPondMasks *masks, const SdyPond *pond,
                      const SdySolveOptions *options)
{
  const SdyGivens *givens = sdy_pond_get_givens(pond);
  SdyUnitCounts units;

  sdy_pond_get_counts(pond, &units);
  *board = (SdySearchBoard){ masks };
  masks->size = sdy_pond_get_size(pond);
  masks->ducks = sdy_pond_get_ducks(pond);
  masks->n_patches = 0;
  if (!add_units(board, masks, &units))
    return FALSE;
  close_squares(board, &givens->crosses);
  if (options->crosses != NULL)
    close_squares(board, options->crosses);
  return place_ducks(board, &givens->ducks) &&
         (options->ducks == NULL || place_ducks(board, options->ducks));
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
