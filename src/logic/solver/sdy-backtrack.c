#include "sdy-backtrack.h"

#include "sdy-matching.h"
#include "sdy-packing.h"

enum {
  /* Most ponds are done sooner without matching, so it waits until there have been some dead ends.
   */
  DEAD_ENDS_BEFORE_MATCHING = 8, /* for each duck in a unit */
  BASE_WEIGHT = 2,
};

static gboolean
settle(const SdyBacktrack *search, SdySearchBoard *board, SdyUnit *failed)
{
  if (!sdy_packing_settle(board, failed))
    return FALSE;
  if (search->dead_ends < (guint64) DEAD_ENDS_BEFORE_MATCHING * board->masks->ducks)
    return TRUE;
  return sdy_matching_prune(board, failed) && sdy_packing_settle(board, failed);
}

/* The unit with the fewest choices for the dead ends that it has caused. */
static SdyUnit
choose_unit(const SdyBacktrack *search, const SdySearchBoard *board)
{
  SdyUnit best = { 0 };
  guint64 best_choices = 1;
  guint64 best_weight = 0;

  for (int kind = SDY_UNIT_PATCH; kind >= SDY_UNIT_ROW; kind--) {
    SDY_FOR_EACH_BIT (index, board->unfilled[kind]) {
      const guint64 choices = board->n_open[kind][index] - board->needs[kind][index] + 1;
      const guint64 weight = search->dead_ends_at[kind][index] + BASE_WEIGHT;

      if (choices * best_weight < best_choices * weight) {
        best = (SdyUnit){ kind, index };
        best_choices = choices;
        best_weight = weight;
      }
    }
  }
  return best;
}

/* Tries a duck on a square, then goes on with a cross there. FALSE means that it was stopped. */
static gboolean
explore(SdyBacktrack *search, SdySearchBoard *board)
{
  while (sdy_solve_state_take_step(search->state)) {
    SdyUnit failed;

    if (!settle(search, board, &failed)) {
      search->dead_ends_at[failed.kind][failed.index]++;
      search->dead_ends++;
      return TRUE;
    }
    if (board->unfilled[SDY_UNIT_ROW] == 0) {
      search->dead_ends = 0;
      return sdy_solve_state_add_solution(search->state, &board->ducks);
    }

    const SdySquare square = sdy_search_board_first_open(board, choose_unit(search, board));
    SdySearchBoard trial = *board;

    sdy_search_board_place(&trial, SDY_UNIT_ROW, square.row, square.col);
    if (!explore(search, &trial))
      return FALSE;
    sdy_search_board_close(board, SDY_UNIT_ROW, square.row, 1U << square.col);
  }
  return FALSE;
}

void
sdy_backtrack_take_turn(SdyBacktrack *search)
{
  if (explore(search, search->root))
    sdy_solve_state_finish(search->state);
}
