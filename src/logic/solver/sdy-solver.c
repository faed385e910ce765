/* Decides which search runs when. docs/solving.md tells how each of them works. */
#include "sdy-solver.h"

#include "sdy-backtrack.h"
#include "sdy-clause-search.h"
#include "sdy-small-search.h"

enum {
  SMALL_SEARCH_STEPS = 400,
  FIRST_TURN_STEPS = 500,
  STEPS_BEFORE_LEARNING = 4000,
};

/* Learning wins where ducks barely fit. With room to spare the hard part is counting, which
 * matching does at once and learning very slowly. */
static guint64
steps_for_learning(const SdyPondMasks *masks, guint64 backtracking_steps)
{
  const gboolean crowded = masks->size < 4 * (masks->ducks + 1);

  return crowded ? 12 * backtracking_steps : backtracking_steps / 2;
}

/* Turns grow longer, so either search finishes in the end. Starting again from the root, knowing
 * where it met dead ends, also gets backtracking out of an unlucky first choice. */
static void
take_turns(SdySolveState *state, SdySearchBoard *board)
{
  SdyBacktrack backtrack = { state, board };
  g_autoptr(SdyClauseSearch) clause_search = NULL;

  for (guint64 steps = FIRST_TURN_STEPS; !state->over; steps += steps / 4) {
    sdy_solve_state_begin_turn(state, steps);
    sdy_backtrack_take_turn(&backtrack);
    if (state->over || state->result.steps < STEPS_BEFORE_LEARNING)
      continue;
    if (clause_search == NULL)
      clause_search = sdy_clause_search_new(board);
    sdy_solve_state_begin_turn(state, steps_for_learning(board->masks, steps));
    sdy_clause_search_take_turn(clause_search, state);
  }
}

static void
search_board(SdySolveState *state, const SdyPond *pond)
{
  SdyPondMasks masks;
  SdySearchBoard board;

  if (sdy_search_board_init(&board, &masks, pond, state->options))
    take_turns(state, &board);
  else
    sdy_solve_state_finish(state);
}

SdySolveResult
sdy_solve(const SdyPond *pond, const SdySolveOptions *options, GCancellable *cancellable)
{
  SdySolveState state;

  sdy_solve_state_init(&state, options, cancellable);
  if (!state.over && sdy_small_search_suits(pond, options)) {
    sdy_solve_state_begin_turn(&state, SMALL_SEARCH_STEPS);
    sdy_small_search_take_turn(pond, &state);
  }
  if (!state.over)
    search_board(&state, pond);
  return state.result;
}

SdyVerdict
sdy_verdict_of(const SdyPond *pond, const SdySolveResult *result)
{
  if (!sdy_pond_is_finished(pond))
    return SDY_VERDICT_UNFINISHED;
  if (result->count >= 2)
    return SDY_VERDICT_SEVERAL;
  if (!result->complete)
    return SDY_VERDICT_UNKNOWN;
  return result->count == 1 ? SDY_VERDICT_ONE : SDY_VERDICT_NONE;
}
