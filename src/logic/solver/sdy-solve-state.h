/* One call of sdy_solve: what was asked, and what has been spent and found so far.
 *
 * The searches take turns, and so may find a solution twice. The first few solutions are
 * remembered, to count each once. A search that finds more than that keeps its turn to the end. */
#pragma once

#include "sdy-solve-options.h"

#include <gio/gio.h>

enum {
  SDY_REMEMBERED_SOLUTIONS = 32
};

typedef struct {
  const SdySolveOptions *options;
  GCancellable *cancellable;
  SdySolveResult result;
  gboolean over;
  guint64 turn_end; /* in steps */
  int n_earlier;    /* how many of the remembered solutions are from before this turn */
  SdySquareSet remembered[SDY_REMEMBERED_SOLUTIONS];
} SdySolveState;

void sdy_solve_state_init(SdySolveState *state, const SdySolveOptions *options,
                          GCancellable *cancellable);
void sdy_solve_state_begin_turn(SdySolveState *state, guint64 steps);
/* Charges one step to the budget. FALSE means that the turn or the whole call is over. */
gboolean sdy_solve_state_take_step(SdySolveState *state);
/* FALSE means that no more are wanted. */
gboolean sdy_solve_state_add_solution(SdySolveState *state, const SdySquareSet *solution);
/* Says that a search has been through every possibility. */
void sdy_solve_state_finish(SdySolveState *state);
