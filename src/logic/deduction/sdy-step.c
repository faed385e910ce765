#include "sdy-step.h"

SdyStep *
sdy_step_new(SdyTechnique technique)
{
  SdyStep *step = g_new0(SdyStep, 1);

  step->technique = technique;
  return step;
}

void
sdy_step_free(SdyStep *step)
{
  if (step == NULL)
    return;
  g_clear_pointer(&step->groups, g_array_unref);
  g_clear_pointer(&step->chain, g_array_unref);
  g_clear_pointer(&step->consequences, g_ptr_array_unref);
  g_clear_pointer(&step->tally, sdy_tally_free);
  g_free(step);
}

SdyPosition *
sdy_step_apply(const SdyStep *step, const SdyPosition *position)
{
  g_autoptr(SdyPosition) crossed =
      sdy_position_with_marks(position, &step->crosses, SDY_MARK_CROSS);

  return sdy_position_with_marks(crossed, &step->ducks, SDY_MARK_DUCK);
}
