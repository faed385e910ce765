#include "sdy-clearest-step.h"

#include "sdy-deduce.h"
#include "sdy-room.h"

enum {
  FRAMES_OF_PLAIN_STEP = 3, /* where to look, why, and what follows; fewer teach no better */
};

/* Lower is better: few frames, and then much left to solve, so that the move is worth finding. */
static int
get_cost(const SdyShownStep *shown)
{
  const SdySquareSet open = sdy_open_squares(shown->pond, shown->position);

  return SDY_MAX_SQUARES * MAX((int) shown->frames->len, FRAMES_OF_PLAIN_STEP) -
         sdy_set_count(&open);
}

SdyShownStep *
sdy_show_clearest_step(const SdyPond *pond, SdyTechnique technique, GCancellable *cancellable)
{
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, cancellable);
  g_autoptr(SdyShownStep) best = NULL;

  for (guint i = 0; i < explanation->steps->len; i++) {
    const SdyStep *step = g_ptr_array_index(explanation->steps, i);
    const SdyPosition *position = g_ptr_array_index(explanation->positions, i);

    /* A last square on an empty pond is only a patch of one square. */
    if (step->technique != technique || (technique == SDY_TECHNIQUE_LAST_SQUARE && i == 0))
      continue;

    SdyShownStep *shown =
        sdy_shown_step_new(pond, position, g_steal_pointer(&explanation->steps->pdata[i]));
    if (best == NULL || get_cost(shown) < get_cost(best)) {
      sdy_shown_step_free(best);
      best = shown;
    } else {
      sdy_shown_step_free(shown);
    }
  }
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&best);
}
