/* Squeeze: two neighbouring lines have barely room for their ducks. */
#include "sdy-finders.h"
#include "sdy-fitting.h"

void
find_squeeze(Board *board)
{
  const PondMasks *masks = board->masks;
  const Bits changed = begin_scan(board, SCAN_SQUEEZE);

  for (int kind = SDY_UNIT_ROW; kind <= SDY_UNIT_COLUMN; kind++) {
    for (int line = 0; line + 1 < masks->size && !board->contradicted; line++) {
      const int first = kind * masks->size + line;
      const Bits squares = bits_or(masks->units[first], masks->units[first + 1]);

      if (board->need[first] == 0 || board->need[first + 1] == 0 || !bits_meet(squares, changed))
        continue;

      Inference inference = { SDY_TECHNIQUE_SQUEEZE,
                              SDY_FORM_FIT,
                              { some_units(kind, 3U << line) } };
      examine_room(board, &inference, bits_and(squares, board->open),
                   board->need[first] + board->need[first + 1]);
    }
  }
}
