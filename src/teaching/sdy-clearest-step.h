/* Private to this folder. */
#pragma once

#include "sdy-shown-step.h"

/* Of the steps that solve the pond, the one with this technique that teaches it best. NULL if there
 * is none, or if cancelled. */
SdyShownStep *sdy_show_clearest_step(const SdyPond *pond, SdyTechnique technique,
                                     GCancellable *cancellable);
