/* Shows what the coach has to say, frame by frame, in the panel and on the board.
 * Signal: "changed", when the board must be drawn again. */
#pragma once

#include "sdy-coach.h"
#include "sdy-context.h"
#include "sdy-scene.h"

#include <adwaita.h>

#define SDY_TYPE_HINT_CARD (sdy_hint_card_get_type())
G_DECLARE_FINAL_TYPE(SdyHintCard, sdy_hint_card, SDY, HINT_CARD, GtkBox)

SdyHintCard *sdy_hint_card_new(const SdyContext *context);
/* Its hints are then only to look at: they offer no move. */
void sdy_hint_card_make_read_only(SdyHintCard *self);
/* NULL lets go of the last game. */
void sdy_hint_card_set_game(SdyHintCard *self, SdyGame *game);
SdyCoach *sdy_hint_card_get_coach(SdyHintCard *self);

/* Finds a hint, or goes to its next frame, or makes its move. */
void sdy_hint_card_go_on(SdyHintCard *self);
void sdy_hint_card_go_back(SdyHintCard *self);
/* Whether it has something of its own to draw, which the player's highlights would crowd. */
gboolean sdy_hint_card_is_pointing(SdyHintCard *self);
void sdy_hint_card_add_to_scene(SdyHintCard *self, SdyScene *scene);
/* The squares that should be in view. */
SdySquareSet sdy_hint_card_get_place(SdyHintCard *self);
