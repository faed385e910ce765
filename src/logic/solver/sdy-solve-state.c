#include "sdy-solve-state.h"

enum {
  STEPS_PER_CANCEL_CHECK = 32
};

void
sdy_solve_state_init(SdySolveState *state, const SdySolveOptions *options,
                     GCancellable *cancellable)
{
  /* Member by member, as clearing `remembered` would show in the time of a small pond. */
  state->options = options;
  state->cancellable = cancellable;
  state->result = (SdySolveResult){ .complete = options->limit == 0 };
  state->over = state->result.complete;
}

void
sdy_solve_state_begin_turn(SdySolveState *state, guint64 steps)
{
  state->turn_end = state->result.steps + steps;
  state->n_earlier = (int) state->result.count;
}

gboolean
sdy_solve_state_take_step(SdySolveState *state)
{
  const guint64 steps = state->result.steps;

  state->over |=
      steps >= state->options->budget ||
      (steps % STEPS_PER_CANCEL_CHECK == 0 && g_cancellable_is_cancelled(state->cancellable));
  if (state->over || steps >= state->turn_end)
    return FALSE;
  state->result.steps++;
  return TRUE;
}

gboolean
sdy_solve_state_add_solution(SdySolveState *state, const SdySquareSet *solution)
{
  SdySolveResult *result = &state->result;

  for (int i = 0; i < state->n_earlier; i++) {
    if (sdy_set_equal(&state->remembered[i], solution))
      return TRUE;
  }
  if (result->count == 0)
    result->first = *solution;
  if (result->count < SDY_REMEMBERED_SOLUTIONS)
    state->remembered[result->count] = *solution;
  else
    state->turn_end = G_MAXUINT64;
  if (state->options->solutions != NULL)
    g_array_append_vals(state->options->solutions, solution, 1);
  if (++result->count == state->options->limit)
    sdy_solve_state_finish(state);
  return !state->over;
}

void
sdy_solve_state_finish(SdySolveState *state)
{
  state->over = TRUE;
  state->result.complete = TRUE;
}
