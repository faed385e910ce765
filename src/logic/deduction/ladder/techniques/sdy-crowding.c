/* Crowding: the squares where a duck would leave a unit without room. */
#include "sdy-finders.h"
#include "sdy-fitting.h"

/* The open squares where a duck would rule out all of `squares`. */
static inline Bits
squares_ruling_out_all(const Board *board, Bits squares)
{
  Bits ruling_out = bits_minus(board->open, squares);

  for (int square; bits_any(ruling_out) && (square = bits_pop(&squares)) != NO_SQUARE;)
    ruling_out = bits_and(ruling_out, settled_by_duck(board, square));
  return ruling_out;
}

static void
examine_crowding(Board *board, int unit)
{
  const int need = board->need[unit];
  const Bits squares = open_in(board, unit);
  Bits crowding = NO_BITS;
  Bits placed;

  if (need == 1 && bits_any(squares)) {
    crowding = squares_ruling_out_all(board, squares);
  } else if (need > 1) {
    const int spare = fit_ducks(board->masks, squares, need + SPARE_DUCKS, &placed) - need;

    crowding = spare >= 0 ? find_crowding_squares(board, squares, need, placed, spare) : NO_BITS;
  }

  if (bits_any(crowding)) {
    Inference inference = { SDY_TECHNIQUE_CROWDING, SDY_FORM_FIT,
                            side_of_unit(board->masks, unit) };

    report_settled(board, &inference, NO_BITS, crowding);
  }
}

void
find_crowding(Board *board)
{
  const Bits changed = begin_scan(board, SCAN_CROWDING);

  for (int unit = 0; unit < board->masks->n_units; unit++) {
    if (bits_meet(board->masks->units[unit], changed))
      examine_crowding(board, unit);
  }
}
