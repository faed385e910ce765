/* One call of sdy_solve: what was asked, and what has been spent and found so far. */
#pragma once

#include "sdy-solve-options.h"

#include <gio/gio.h>

typedef struct {
  const SdySolveOptions *options;
  GCancellable *cancellable;
  SdySolveResult result;
  gboolean over;
} SdySolveState;

SdySolveState sdy_solve_state_start(const SdySolveOptions *options, GCancellable *cancellable);
/* Charges one step to the budget. FALSE means that the call is over. */
gboolean sdy_solve_state_take_step(SdySolveState *state);
/* FALSE means that no more are wanted. */
gboolean sdy_solve_state_add_solution(SdySolveState *state, const SdySquareSet *solution);
/* Forgets the solutions so far, for a search that will find them again. */
void sdy_solve_state_drop_solutions(SdySolveState *state);
/* Says that a search has been through every possibility. */
void sdy_solve_state_finish(SdySolveState *state);
