/* One person's play over time: their progress, their journal and the moves of their games. */
#pragma once

#include "sdy-journal.h"
#include "sdy-move-files.h"
#include "sdy-progress.h"

#define SDY_TYPE_PLAYER (sdy_player_get_type())
G_DECLARE_FINAL_TYPE(SdyPlayer, sdy_player, SDY, PLAYER, GObject)

/* `folder` is as for sdy_dup_data_path. */
SdyPlayer *sdy_player_new(SdyWriter *writer, const char *folder);
SdyProgress *sdy_player_get_progress(SdyPlayer *self);
SdyJournal *sdy_player_get_journal(SdyPlayer *self);
SdyFileSet *sdy_player_get_move_files(SdyPlayer *self);
/* Forgets all three. Preferences and packs stay. */
void sdy_player_reset(SdyPlayer *self);
