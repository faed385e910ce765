/* Sounds each of a game's moves, and tells a screen reader what it changed. */
#pragma once

#include "sdy-context.h"
#include "sdy-game.h"

/* For as long as the game lives. `widget` must outlive it. */
void sdy_give_move_feedback(SdyGame *game, GtkWidget *widget, const SdyContext *context);
