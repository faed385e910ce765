#include "sdy-follow-steps.h"

#include "ladder/sdy-ladder.h"
#include "sdy-next-step.h"

/* The editor shows a contradiction without the steps before it. So one that needed earlier steps is
 * replaced by a short proof from the empty pond, or else is given their marks. Takes `met`. */
static void
set_contradiction(SdyExplanation *explanation, const SdyPond *pond, SdyStep *met,
                  GCancellable *cancellable)
{
  const GPtrArray *positions = explanation->positions;
  const SdyPosition *position = g_ptr_array_index(positions, positions->len - 1);
  SdyStep *proof =
      positions->len > 1 ? sdy_ladder_for(pond)->prove_no_solution(pond, cancellable) : NULL;

  explanation->contradiction = proof != NULL ? proof : met;
  explanation->contradicted_in = proof != NULL ? g_ptr_array_index(positions, 0) : position;
  if (proof != NULL) {
    sdy_step_free(met);
  } else if (positions->len > 1) {
    met->reason.after_steps = TRUE;
    met->chain_crosses = *sdy_position_get_crosses(position);
    sdy_set_intersect(&met->chain_crosses, &met->region);
    met->chain = g_array_new(FALSE, FALSE, sizeof(SdySquare));
    g_array_append_vals(met->chain, sdy_position_get_ducks(position),
                        sdy_position_get_n_ducks(position));
  }
}

SdyExplanation *
sdy_follow_steps(const SdyPond *pond, const SdyStepQuery *query, const SdySquareSet *solution,
                 GCancellable *cancellable)
{
  const int all_ducks = sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond);
  SdyExplanation *explanation = g_new0(SdyExplanation, 1);
  SdyPosition *position = sdy_position_new_empty();

  explanation->steps = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_step_free);
  explanation->positions = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_position_unref);
  g_ptr_array_add(explanation->positions, position);
  while (sdy_position_get_n_ducks(position) < all_ducks) {
    g_autoptr(SdyStep) step = sdy_find_step(pond, position, query, cancellable);

    if (g_cancellable_is_cancelled(cancellable) || (step == NULL && solution == NULL))
      return explanation;
    if (step == NULL)
      step = sdy_reveal_duck(pond, position, solution);
    if (sdy_technique_is_contradiction(step->technique)) {
      set_contradiction(explanation, pond, g_steal_pointer(&step), cancellable);
      return explanation;
    }

    position = sdy_step_apply(step, position);
    explanation->techniques |= SDY_TECHNIQUE_BIT(step->technique);
    g_ptr_array_add(explanation->positions, position);
    g_ptr_array_add(explanation->steps, g_steal_pointer(&step));
  }
  return explanation;
}
