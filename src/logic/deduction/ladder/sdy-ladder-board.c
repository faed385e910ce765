#include "sdy-ladder-board.h"

Board
board_new(const PondMasks *masks, GCancellable *cancellable)
{
  Board board = {
    .masks = masks,
    .open = masks->all,
    .changed = { masks->all, masks->all, masks->all },
    .ducks_left = masks->size * masks->ducks,
    .wanted = masks->all,
    .last_supposed = NO_SQUARE,
    .cancellable = cancellable,
  };

  memcpy(board.need, masks->ducks_of, masks->n_units);
  close_squares(&board, masks->given_crosses);
  FOR_EACH_BIT (square, masks->given_ducks) {
    board.contradicted |= !bits_has(board.open, square);
    place_duck(&board, square);
  }
  return board;
}

void
place_duck(Board *board, int square)
{
  close_squares(board, settled_by_duck(board, square));
  board->ducks = bits_with(board->ducks, square);
  board->ducks_left--;
  for (int kind = 0; kind < N_KINDS; kind++) {
    const int unit = unit_at(board->masks, square, kind);

    /* With one duck to go, a duck on any square of the unit would rule out more. */
    if (board->need[unit] > 0 && --board->need[unit] == 1) {
      for (Scan scan = SCAN_CROWDING; scan < N_SCANS; scan++)
        board->changed[scan] = bits_or(board->changed[scan], open_in(board, unit));
    }
  }
}

Board
suppose(const Board *board, int square)
{
  Board trial = *board;

  trial.collected = NULL;
  trial.wanted = board->masks->all;
  place_duck(&trial, square);
  return trial;
}

/* A duck whose square has been ruled out meanwhile is left off: the next look at the units that
 * forced it finds them without room. */
void
apply_inference(Board *board, const Inference *inference)
{
  if (inference->form == SDY_FORM_NOTE)
    board->known[inference->note / 64] |= G_GUINT64_CONSTANT(1) << inference->note % 64;
  FOR_EACH_BIT (square, inference->ducks) {
    if (bits_has(board->open, square))
      place_duck(board, square);
  }
  close_squares(board, inference->crosses);
}

void
report(Board *board, const Inference *inference)
{
  const gboolean is_contradiction = sdy_technique_is_contradiction(inference->technique);

  board->progress = TRUE;
  if (board->collected == NULL && is_contradiction)
    board->contradicted = TRUE;
  else if (board->collected == NULL)
    apply_inference(board, inference);
  else if (is_contradiction ||
           bits_meet(bits_or(inference->ducks, inference->crosses), board->wanted))
    g_array_append_vals(board->collected, inference, 1);
}

void
report_settled(Board *board, Inference *inference, Bits ducks, Bits crosses)
{
  inference->crosses = NO_BITS;
  if (bits_any(ducks)) {
    inference->ducks = ducks;
    report(board, inference);
  }
  if (bits_any(crosses)) {
    inference->ducks = NO_BITS;
    inference->crosses = crosses;
    report(board, inference);
  }
}
