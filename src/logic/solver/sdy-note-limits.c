#include "sdy-note-limits.h"

static gboolean
apply_note(const SdyCount *note, SdySearchBoard *board)
{
  const int size = board->masks->size;
  int n_held = 0;
  int n_open = 0;

  for (int row = 0; row < size; row++) {
    if (note->squares.rows[row] != 0) {
      n_held += sdy_bits_count(note->squares.rows[row] & board->ducks.rows[row]);
      n_open += sdy_bits_count(note->squares.rows[row] & board->open[SDY_UNIT_ROW][row]);
    }
  }

  const int most = note->most == SDY_NO_LIMIT ? G_MAXINT : note->most;
  if (MAX(n_held, note->least) > MIN(n_held + n_open, most))
    return FALSE;
  if (n_open == 0 || (n_held < most && n_held + n_open > note->least))
    return TRUE;
  for (int row = 0; row < size; row++) {
    if (n_held == most)
      sdy_search_board_close(board, SDY_UNIT_ROW, row, note->squares.rows[row]);
    else
      sdy_search_board_place_all(board, SDY_UNIT_ROW, row, note->squares.rows[row]);
  }
  return TRUE;
}

gboolean
sdy_note_limits_apply(const SdySolveOptions *options, SdySearchBoard *board)
{
  for (int i = 0; i < options->n_notes; i++) {
    const SdyCount *note = &options->notes[i];

    if (apply_note(note, board))
      continue;
    SDY_FOR_EACH_IN_SET (square, &note->squares) {
      board->blamed[SDY_UNIT_ROW] |= sdy_bit(square.row);
      board->blamed[SDY_UNIT_COLUMN] |= sdy_bit(square.col);
    }
    return FALSE;
  }
  return TRUE;
}
