#include "sdy-deduce.h"

#include "ladder/sdy-ladder.h"
#include "sdy-next-step.h"

SdyDeduction
sdy_deduce(const SdyPond *pond, SdyTechniqueSet techniques, GCancellable *cancellable)
{
  if (sdy_pond_is_finished(pond))
    return sdy_ladder_for(pond)->deduce(pond, techniques, cancellable);

  SdyDeduction nothing = { .hardest = SDY_DIFFICULTY_EASY };
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond))
    sdy_set_add(&nothing.open, square);
  return nothing;
}

SdyDifficulty
sdy_grade(const SdyPond *pond, GCancellable *cancellable)
{
  const SdyDeduction deduction = sdy_deduce(pond, SDY_TECHNIQUES_1_0, cancellable);

  if (deduction.solved)
    return deduction.hardest;
  if (deduction.contradicted || g_cancellable_is_cancelled(cancellable))
    return SDY_DIFFICULTY_NONE;
  return SDY_DIFFICULTY_BEYOND;
}

/* The editor shows a contradiction without the steps before it. So one that needed earlier steps is
 * replaced by a short proof from the empty pond, or else is given their marks. Takes `met`. */
static SdyStep *
make_self_contained(const SdyPond *pond, const SdyPosition *position, SdyStep *met,
                    GCancellable *cancellable)
{
  if (sdy_position_is_empty(position))
    return met;

  SdyStep *proof = sdy_ladder_for(pond)->prove_no_solution(pond, cancellable);
  if (proof != NULL) {
    sdy_step_free(met);
    return proof;
  }

  met->reason.after_steps = TRUE;
  met->chain_crosses = *sdy_position_get_crosses(position);
  sdy_set_intersect(&met->chain_crosses, &met->region);
  met->chain = g_array_new(FALSE, FALSE, sizeof(SdySquare));
  g_array_append_vals(met->chain, sdy_position_get_ducks(position),
                      sdy_position_get_n_ducks(position));
  return met;
}

SdyExplanation *
sdy_explain(const SdyPond *pond, const SdySquareSet *solution, GCancellable *cancellable)
{
  const int all_ducks = sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond);
  const SdyStepFlags flags = solution == NULL ? SDY_STEP_PREFER_CONTRADICTION : 0;
  SdyExplanation *explanation = g_new0(SdyExplanation, 1);
  g_autoptr(SdyPosition) position = sdy_position_new_empty();
  gboolean revealed = FALSE;

  explanation->steps = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_step_free);
  while (sdy_position_get_n_ducks(position) < all_ducks) {
    g_autoptr(SdyStep) step = sdy_find_step(pond, position, flags, cancellable);

    if (g_cancellable_is_cancelled(cancellable) || (step == NULL && solution == NULL))
      return explanation;
    if (step == NULL)
      step = sdy_reveal_duck(pond, position, solution);
    if (sdy_technique_is_contradiction(step->technique)) {
      explanation->contradiction =
          make_self_contained(pond, position, g_steal_pointer(&step), cancellable);
      return explanation;
    }

    g_autoptr(SdyPosition) before = position;
    position = sdy_step_apply(step, before);
    revealed |= step->technique == SDY_TECHNIQUE_REVEAL;
    g_ptr_array_add(explanation->steps, g_steal_pointer(&step));
  }
  /* Not the grade of the steps, which may use techniques that grades do not. */
  explanation->difficulty = revealed ? SDY_DIFFICULTY_BEYOND : sdy_grade(pond, cancellable);
  explanation->solved = !revealed && explanation->difficulty != SDY_DIFFICULTY_NONE;
  return explanation;
}

void
sdy_explanation_free(SdyExplanation *explanation)
{
  if (explanation == NULL)
    return;
  g_ptr_array_unref(explanation->steps);
  sdy_step_free(explanation->contradiction);
  g_free(explanation);
}
