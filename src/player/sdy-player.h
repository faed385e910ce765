/* One person's play over time: their progress, their journal and the moves of their games.
 * Property: "save-error", a sentence while any of that cannot be saved, and otherwise NULL. */
#pragma once

#include "sdy-journal.h"
#include "sdy-move-files.h"
#include "sdy-progress.h"

#define SDY_TYPE_PLAYER (sdy_player_get_type())
G_DECLARE_FINAL_TYPE(SdyPlayer, sdy_player, SDY, PLAYER, GObject)

/* `folder` is as for sdy_dup_place. */
SdyPlayer *sdy_player_new(const char *folder);
SdyProgress *sdy_player_get_progress(SdyPlayer *self);
SdyJournal *sdy_player_get_journal(SdyPlayer *self);
SdyMoveFiles *sdy_player_get_move_files(SdyPlayer *self);
/* Forgets all three. Preferences and packs stay. */
void sdy_player_reset(SdyPlayer *self);

const char *sdy_player_get_save_error(SdyPlayer *self);
/* Tries the failed saves again now. That also happens by itself every few seconds. */
void sdy_player_retry(SdyPlayer *self);
/* Blocks until everything is written, for quitting. FALSE if something could not be. */
gboolean sdy_player_flush(SdyPlayer *self);
