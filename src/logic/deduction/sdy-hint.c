#include "sdy-ladder.h"
#include "sdy-mistakes.h"
#include "sdy-referee.h"
#include "sdy-solver.h"

static SdySolveResult
solve_from(const SdyPond *pond, const SdyPosition *position, guint64 budget,
           GCancellable *cancellable)
{
  const SdySolveOptions options = {
    .limit = 1,
    .budget = budget,
    .ducks = sdy_position_get_duck_set(position),
    .crosses = sdy_position_get_crosses(position),
  };

  return sdy_solve(pond, &options, cancellable);
}

/* Whether logic alone arrives at all of the position's marks, so that none can be a mistake. */
static gboolean
follows_from_logic(const SdyPond *pond, const SdyPosition *position, SdyDifficulty ceiling,
                   GCancellable *cancellable)
{
  SdyDeduction deduction = sdy_deduce(pond, ceiling, cancellable);
  SdySquareSet ducks = *sdy_position_get_duck_set(position);

  sdy_set_subtract(&ducks, &deduction.ducks);
  sdy_set_unite(&deduction.open, &deduction.ducks);
  sdy_set_intersect(&deduction.open, sdy_position_get_crosses(position));
  return !deduction.contradicted && sdy_set_is_empty(&ducks) && sdy_set_is_empty(&deduction.open);
}

/* On the largest ponds a search takes seconds, so it goes on only when logic has no answer. */
static void
fill_hint(const SdyPond *pond, const GPtrArray *positions, gboolean auto_crosses, SdyHint *hint,
          GCancellable *cancellable)
{
  const SdyPosition *present = g_ptr_array_index(positions, positions->len - 1);
  SdySolveResult result = solve_from(pond, present, SDY_BUDGET_QUICK, cancellable);

  if (!result.complete && follows_from_logic(pond, present, SDY_DIFFICULTY_HARD, cancellable))
    hint->step = sdy_find_step(pond, present, auto_crosses, cancellable);
  if (!result.complete && hint->step == NULL)
    result = solve_from(pond, present, SDY_BUDGET_NORMAL, cancellable);

  if (result.count > 0) {
    hint->step = sdy_find_step(pond, present, auto_crosses, cancellable);
    if (hint->step == NULL)
      hint->step = sdy_reveal_duck(pond, present, &result.first);
  } else if (result.complete) {
    sdy_find_mistakes(pond, positions, hint, cancellable);
  }
  if (hint->step != NULL && sdy_technique_is_contradiction(hint->step->technique)) {
    g_clear_pointer(&hint->step, sdy_step_free);
    hint->kind = SDY_HINT_NO_SOLUTION;
  } else if (hint->step != NULL) {
    hint->kind = SDY_HINT_STEP;
  }
}

SdyHint *
sdy_find_hint(const SdyPond *pond, const GPtrArray *positions, gboolean auto_crosses,
              GCancellable *cancellable)
{
  static const SdyHint unknown = { .kind = SDY_HINT_UNKNOWN, .last_sound = -1 };

  g_return_val_if_fail(positions->len > 0, NULL);

  SdyHint *hint = g_memdup2(&unknown, sizeof unknown);
  if (sdy_is_solved(pond, g_ptr_array_index(positions, positions->len - 1)))
    hint->kind = SDY_HINT_SOLVED;
  else
    fill_hint(pond, positions, auto_crosses, hint, cancellable);

  /* A cancelled search may have passed over an easier step, or a mistake. */
  if (g_cancellable_is_cancelled(cancellable)) {
    sdy_step_free(hint->step);
    *hint = unknown;
  }
  return hint;
}

void
sdy_hint_free(SdyHint *hint)
{
  if (hint == NULL)
    return;
  sdy_step_free(hint->step);
  g_free(hint);
}
