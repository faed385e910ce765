#include "sdy-squeeze.h"

#include "sdy-finders.h"
#include "sdy-room.h"

void
examine_squeeze(Board *board, SdyUnitSet lines)
{
  const int first = first_unit(board->masks, lines);

  if (board->need[first] > 0 && board->need[first + 1] > 0) {
    Inference inference = inference_about(board, SDY_TECHNIQUE_SQUEEZE, lines);

    examine_room(board, &inference, inference.reason.needed);
  }
}

void
find_squeeze(Board *board)
{
  const Bits changed = begin_scan(board, SCAN_SQUEEZE);

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_COLUMN; kind++) {
    for (int line = 0; line + 1 < board->masks->size && !board->contradicted; line++) {
      const SdyUnitSet lines = { kind, 3U << line };

      if (bits_meet(squares_of(board->masks, lines), changed))
        examine_squeeze(board, lines);
    }
  }
}
