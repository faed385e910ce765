/* Last Square and Tight Fit: the squares that a unit cannot hold its ducks without. */
#include "sdy-finders.h"
#include "sdy-fitting.h"

/* A unit that needs one duck forces it only with one square left, which is quick to see. */
static inline gboolean
may_force_duck(const Board *board, int unit)
{
  const int need = board->need[unit];
  const Bits squares = open_in(board, unit);

  return need > 1 || (need == 1 && !bits_any(bits_without(squares, bits_first(squares))));
}

static inline void
report_forced(Board *board, int unit)
{
  const int need = board->need[unit];
  const Bits squares = open_in(board, unit);
  Bits placed;
  const int room = fit_ducks(board->masks, squares, need + 1, &placed);
  const Bits forced = room == need ? find_forced(board->masks, squares, need, placed) : NO_BITS;

  if (room >= need && !bits_any(forced))
    return;

  const SdyTechnique technique = room < need                    ? SDY_TECHNIQUE_NO_ROOM
                                 : bits_within(squares, placed) ? SDY_TECHNIQUE_LAST_SQUARE
                                                                : SDY_TECHNIQUE_TIGHT_FIT;
  Inference inference = { technique, SDY_FORM_FIT, side_of_unit(board->masks, unit) };
  if (room < need)
    report(board, &inference);
  else
    report_settled(board, &inference, forced, NO_BITS);
}

void
find_fit(Board *board)
{
  const PondMasks *masks = board->masks;
  const Bits changed = begin_scan(board, SCAN_FIT);

  for (int unit = 0; unit < masks->n_units && !board->contradicted; unit++) {
    if (bits_meet(masks->units[unit], changed) && may_force_duck(board, unit))
      report_forced(board, unit);
  }
}
