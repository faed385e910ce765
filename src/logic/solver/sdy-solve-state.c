#include "sdy-solve-state.h"

enum {
  STEPS_PER_CANCEL_CHECK = 32
};

SdySolveState
sdy_solve_state_start(const SdySolveOptions *options, GCancellable *cancellable)
{
  const gboolean over = options->limit == 0;

  return (SdySolveState){ options, cancellable, { .complete = over }, over };
}

gboolean
sdy_solve_state_take_step(SdySolveState *state)
{
  const guint64 steps = state->result.steps;

  state->over |=
      steps >= state->options->budget ||
      (steps % STEPS_PER_CANCEL_CHECK == 0 && g_cancellable_is_cancelled(state->cancellable));
  if (state->over)
    return FALSE;
  state->result.steps++;
  return TRUE;
}

gboolean
sdy_solve_state_add_solution(SdySolveState *state, const SdySquareSet *solution)
{
  SdySolveResult *result = &state->result;

  if (result->count == 0)
    result->first = *solution;
  if (state->options->solutions != NULL)
    g_array_append_vals(state->options->solutions, solution, 1);
  if (++result->count == state->options->limit)
    sdy_solve_state_finish(state);
  return !state->over;
}

void
sdy_solve_state_drop_solutions(SdySolveState *state)
{
  GArray *solutions = state->options->solutions;

  if (solutions != NULL)
    g_array_set_size(solutions, solutions->len - state->result.count);
  state->result = (SdySolveResult){ .steps = state->result.steps };
}

void
sdy_solve_state_finish(SdySolveState *state)
{
  state->over = TRUE;
  state->result.complete = TRUE;
}
