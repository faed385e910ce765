#include "sdy-branching.h"

enum {
  BASE_WEIGHT = 2,
  SCALE = 1 << 20, /* keeps the fractions whole numbers */
  PLACE_BITS = 5,
  LAST_PLACE = (1 << PLACE_BITS) - 1,
};

typedef guint64 Urgency;

void
sdy_branching_blame(SdyBranching *branching, const SdySearchBoard *board)
{
  for (int kind = 0; kind < SDY_N_KINDS; kind++) {
    SDY_FOR_EACH_BIT (index, board->blamed[kind])
      branching->dead_ends[kind][index]++;
  }
}

static inline Urgency
rate_unit(const SdyBranching *branching, const SdySearchBoard *board, int kind, int index)
{
  const guint32 needs = board->needs[kind][index];
  const guint32 choices = board->n_open[kind][index] - needs + 1;

  return ((Urgency) branching->dead_ends[kind][index] + BASE_WEIGHT) *
         (SCALE * needs / (choices * choices));
}

/* Two adjacent lines with little room to spare lend each other their urgency. The factor is
 * the best that the benchmark found. */
static inline void
rate_pairs(const SdySearchBoard *board, int axis, Urgency *urgency)
{
  const guint32 *open = board->open[axis];
  const guint8 *needs = board->needs[axis];
  const guint32 pairs = board->unfilled[axis] & board->unfilled[axis] >> 1;
  Urgency lent[SDY_MAX_SIZE];

  SDY_FOR_EACH_BIT (line, pairs) {
    const int spare = sdy_bits_room(open[line] | open[line + 1]) - needs[line] - needs[line + 1];

    lent[line] = (urgency[line] + urgency[line + 1]) * 3 / 4 / (spare + 1);
  }
  SDY_FOR_EACH_BIT (line, pairs) {
    urgency[line] += lent[line];
    urgency[line + 1] += lent[line];
  }
}

SdySquare
sdy_branching_choose(const SdyBranching *branching, const SdySearchBoard *board)
{
  Urgency urgency[SDY_N_KINDS][SDY_MAX_UNITS];
  Urgency best = 0;

  for (int kind = 0; kind < SDY_N_KINDS; kind++) {
    SDY_FOR_EACH_BIT (index, board->unfilled[kind])
      urgency[kind][index] = rate_unit(branching, board, kind, index);
  }
  for (int axis = 0; board->masks->ducks > 1 && axis < SDY_N_AXES; axis++)
    rate_pairs(board, axis, urgency[axis]);

  /* The urgency and the square share one number, so that finding the most takes no branch. */
  SDY_FOR_EACH_BIT (row, board->unfilled[SDY_UNIT_ROW]) {
    const guint8 *patch_at = board->masks->patch_at[SDY_UNIT_ROW][row];

    SDY_FOR_EACH_BIT (col, board->open[SDY_UNIT_ROW][row]) {
      const Urgency sum = urgency[SDY_UNIT_ROW][row] + urgency[SDY_UNIT_COLUMN][col] +
                          urgency[SDY_UNIT_PATCH][patch_at[col]];
      const Urgency rank =
          sum << 2 * PLACE_BITS | (LAST_PLACE - row) << PLACE_BITS | (LAST_PLACE - col);

      best = MAX(best, rank);
    }
  }
  return (SdySquare){ (int) (~best >> PLACE_BITS & LAST_PLACE), (int) (~best & LAST_PLACE) };
}
