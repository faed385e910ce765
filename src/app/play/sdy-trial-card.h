/* The ways to end a trial. Its buttons use the actions game.keep, game.take-back and game.refute.
 */
#pragma once

#include "sdy-markings.h"
#include "sdy-window-shape.h"

#include <gtk/gtk.h>

#define SDY_TYPE_TRIAL_CARD (sdy_trial_card_get_type())
G_DECLARE_FINAL_TYPE(SdyTrialCard, sdy_trial_card, SDY, TRIAL_CARD, GtkBox)

SdyTrialCard *sdy_trial_card_new(SdyWindowShape *shape);
/* It hides outside any trial. */
void sdy_trial_card_update(SdyTrialCard *self, const SdyMarkings *markings);
