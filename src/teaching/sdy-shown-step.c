#include "sdy-shown-step.h"

#include "sdy-deduce.h"
#include "sdy-room.h"

enum {
  FRAMES_OF_PLAIN_STEP = 3, /* where to look, why, and what follows; fewer teach no better */
  COST_OF_NOTE = 3,         /* in frames, for each that is on the board already */
};

SdyShownStep *
sdy_shown_step_new(const SdyPond *pond, const SdyPosition *position, SdyStep *const *steps,
                   guint count)
{
  const SdyStep *last = steps[count - 1];
  const gboolean is_run = last->form == SDY_FORM_FIT && last->consequences != NULL;
  SdyShownStep *shown = g_new(SdyShownStep, 1);

  *shown = (SdyShownStep){
    .pond = sdy_pond_ref(pond),
    .position = sdy_position_ref(position),
    .move = sdy_step_ref(is_run ? last->consequences->pdata[0] : last),
    .frames = sdy_frames_for_steps(pond, position, steps, count),
  };
  for (guint i = 0; i < count; i++)
    shown->technique = MAX(shown->technique, steps[i]->technique);
  return shown;
}

SdyShownStep *
sdy_shown_step_copy(const SdyShownStep *shown)
{
  const SdyShownStep copy = { sdy_pond_ref(shown->pond), sdy_position_ref(shown->position),
                              shown->technique,
                              shown->move != NULL ? sdy_step_ref(shown->move) : NULL,
                              g_ptr_array_ref(shown->frames) };

  return g_memdup2(&copy, sizeof copy);
}

void
sdy_shown_step_free(SdyShownStep *shown)
{
  if (shown == NULL)
    return;
  sdy_pond_unref(shown->pond);
  sdy_position_unref(shown->position);
  g_clear_pointer(&shown->move, sdy_step_unref);
  g_ptr_array_unref(shown->frames);
  g_free(shown);
}

/* Lower is better: few frames, and then much left to solve, so that the move is worth finding. */
static int
get_cost(const SdyShownStep *shown)
{
  const SdySquareSet open = sdy_open_squares(shown->pond, shown->position);
  const int notes = sdy_position_get_n_notes(shown->position);

  return SDY_MAX_SQUARES *
             (MAX((int) shown->frames->len, FRAMES_OF_PLAIN_STEP) + COST_OF_NOTE * notes) -
         sdy_set_count(&open);
}

SdyShownStep *
sdy_show_clearest_step(const SdyPond *pond, SdyTechnique technique, GCancellable *cancellable)
{
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, cancellable);
  SdyStep *const *steps = (SdyStep **) explanation->steps->pdata;
  g_autoptr(SdyShownStep) best = NULL;
  guint first = 0;

  for (guint i = 0; i < explanation->steps->len; i++) {
    if (steps[i]->form == SDY_FORM_NOTE)
      continue;

    SdyShownStep *shown = sdy_shown_step_new(pond, explanation->positions->pdata[first],
                                             steps + first, i + 1 - first);
    /* A last square on an empty pond is only a patch of one square. */
    const gboolean suits =
        shown->technique == technique && (technique != SDY_TECHNIQUE_LAST_SQUARE || i > 0);

    if (suits && (best == NULL || get_cost(shown) < get_cost(best))) {
      sdy_shown_step_free(best);
      best = shown;
    } else {
      sdy_shown_step_free(shown);
    }
    first = i + 1;
  }
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&best);
}
