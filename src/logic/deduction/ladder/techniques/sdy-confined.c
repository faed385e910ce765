/* Confined: a patch lies within a line, or a line within a patch. */
#include "sdy-counting.h"
#include "sdy-finders.h"

static inline void
examine_confined(Board *board, int unit)
{
  const PondMasks *masks = board->masks;
  const Bits squares = open_in(board, unit);

  for (int kind = 0; kind < N_KINDS && bits_any(squares); kind++) {
    const int outer = unit_at(masks, bits_first(squares), kind);
    const int excess = board->need[unit] - board->need[outer];

    if (bits_within(squares, masks->units[outer]) &&
        (excess > 0 || (excess == 0 && !bits_within(open_in(board, outer), squares))))
      examine_count(board, &(Side){ only_unit(masks, unit) }, &(Side){ only_unit(masks, outer) });
  }
}

void
find_confined(Board *board)
{
  for (int unit = 0; unit < board->masks->n_units; unit++)
    examine_confined(board, unit);
}
