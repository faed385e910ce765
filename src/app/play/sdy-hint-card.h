/* Shows what the coach has to say, in the panel and on the board. */
#pragma once

#include "sdy-coach.h"
#include "sdy-scene.h"

#include <gtk/gtk.h>

#define SDY_TYPE_HINT_CARD (sdy_hint_card_get_type())
G_DECLARE_FINAL_TYPE(SdyHintCard, sdy_hint_card, SDY, HINT_CARD, GtkBox)

/* Its buttons use the actions play.advance-hint and play.dismiss-hint. */
void sdy_hint_card_update(SdyHintCard *self, SdyCoach *coach, const SdyPond *pond);
void sdy_scene_add_advice(SdyScene *scene, SdyCoach *coach);
