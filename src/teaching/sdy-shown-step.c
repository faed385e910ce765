#include "sdy-shown-step.h"

#include "sdy-deduce.h"

SdyShownStep *
sdy_shown_step_new(const SdyPond *pond, const SdyPosition *position, SdyStep *step)
{
  SdyShownStep *shown = g_new(SdyShownStep, 1);

  *shown = (SdyShownStep){
    .pond = sdy_pond_ref(pond),
    .position = sdy_position_ref(position),
    .step = step,
    .difficulty = sdy_technique_get_grade(step->technique, sdy_pond_get_ducks(pond)),
    .frames = sdy_frames_for_step(pond, position, step),
  };
  return shown;
}

void
sdy_shown_step_free(SdyShownStep *shown)
{
  if (shown == NULL)
    return;
  sdy_pond_unref(shown->pond);
  sdy_position_unref(shown->position);
  sdy_step_free(shown->step);
  g_ptr_array_unref(shown->frames);
  g_free(shown);
}

SdyShownStep *
sdy_show_easiest_step(const SdyPond *pond, const SdyPosition *position, GCancellable *cancellable)
{
  g_autoptr(GPtrArray) positions =
      g_ptr_array_new_with_free_func((GDestroyNotify) sdy_position_unref);

  g_ptr_array_add(positions, sdy_position_ref(position));

  g_autoptr(SdyHint) hint = sdy_find_hint(pond, positions, TRUE, cancellable);
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  if (hint->kind == SDY_HINT_STEP)
    return sdy_shown_step_new(pond, position, g_steal_pointer(&hint->step));

  SdyShownStep *shown = g_new(SdyShownStep, 1);
  *shown = (SdyShownStep){ sdy_pond_ref(pond), sdy_position_ref(position),
                           .frames = sdy_frames_for_hint(pond, position, hint) };
  return shown;
}

GPtrArray *
sdy_show_solving_path(const SdyPond *pond, const SdySquareSet *solution, GCancellable *cancellable)
{
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, solution, cancellable);

  if (g_cancellable_is_cancelled(cancellable))
    return NULL;

  GPtrArray *path = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_shown_step_free);
  for (guint i = 0; i < explanation->steps->len; i++) {
    const SdyStep *step = g_ptr_array_index(explanation->steps, i);

    if (step->technique != SDY_TECHNIQUE_CLEAR)
      g_ptr_array_add(path, sdy_shown_step_new(pond, g_ptr_array_index(explanation->positions, i),
                                               g_steal_pointer(&explanation->steps->pdata[i])));
  }
  if (explanation->contradiction != NULL)
    g_ptr_array_add(path, sdy_shown_step_new(pond, explanation->contradicted_in,
                                             g_steal_pointer(&explanation->contradiction)));
  return path;
}
