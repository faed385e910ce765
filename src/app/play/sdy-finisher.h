/* Finishes a pond on which only last squares remain. The ducks land one by one, and then are played
 * as one move. Signal: "landed", after each. */
#pragma once

#include "sdy-game.h"
#include "sdy-scene.h"

#define SDY_TYPE_FINISHER (sdy_finisher_get_type())
G_DECLARE_FINAL_TYPE(SdyFinisher, sdy_finisher, SDY, FINISHER, GObject)

/* For after a move. It does nothing in a trial, after Undo or Restart, or once the game is over. */
void sdy_finisher_try(SdyFinisher *self, SdyGame *game);
void sdy_finisher_stop(SdyFinisher *self);
/* The ducks that have landed so far. */
void sdy_finisher_add_to_scene(SdyFinisher *self, SdyScene *scene);
