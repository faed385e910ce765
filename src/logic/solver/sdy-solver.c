/* Decides which search runs. docs/solving.md tells how they work. */
#include "sdy-solver.h"

#include "sdy-backtrack.h"
#include "sdy-small-search.h"

enum {
  FIRST_ROUND_STEPS = 200
};

static void
search_board(SdySolveState *state, const SdyPond *pond)
{
  SdyPondMasks masks;
  SdySearchBoard board;

  if (sdy_search_board_init(&board, &masks, pond, state->options))
    sdy_backtrack(state, &board, FIRST_ROUND_STEPS);
  else
    sdy_solve_state_finish(state);
}

SdySolveResult
sdy_solve(const SdyPond *pond, const SdySolveOptions *options, GCancellable *cancellable)
{
  SdySolveState state = sdy_solve_state_start(options, cancellable);

  if (!state.over && sdy_small_search_suits(pond, options))
    sdy_small_search(&state, pond);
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
