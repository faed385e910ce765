/* A game together with its progress: it resumes the level's board, and saves every move, the
 * running clock and the win.
 *
 * Signals: "tick", a few times a second while the clock runs; "won" (const SdySolve *), with the
 * best solve before this one, or NULL. */
#pragma once

#include "sdy-game.h"
#include "sdy-progress.h"

#define SDY_TYPE_ATTEMPT (sdy_attempt_get_type())
G_DECLARE_FINAL_TYPE(SdyAttempt, sdy_attempt, SDY, ATTEMPT, GObject)

/* With no `progress` it starts afresh and saves nothing. */
SdyAttempt *sdy_attempt_new(SdyLevel *level, SdyProgress *progress);
SdyGame *sdy_attempt_get_game(SdyAttempt *self);
void sdy_attempt_set_running(SdyAttempt *self, gboolean running);
/* For changes that the game does not signal, such as a hint taken. */
void sdy_attempt_save(SdyAttempt *self);
