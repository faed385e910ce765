/* The page on which a level is played. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_PLAY_VIEW (sdy_play_view_get_type())
G_DECLARE_FINAL_TYPE(SdyPlayView, sdy_play_view, SDY, PLAY_VIEW, AdwBin)

SdyPlayView *sdy_play_view_new(const SdyContext *context);
/* Resumes the level's unfinished board, if it has one. `pack` is NULL for a loose pond. */
void sdy_play_view_play(SdyPlayView *self, SdyPack *pack, SdyLevel *level);
/* The same for the present pond of a series, to which Next Pond then belongs. */
void sdy_play_view_play_series(SdyPlayView *self, SdySeries *series, SdyLevel *level);
/* Plays a level from the editor, neither reading nor writing any progress. */
void sdy_play_view_test(SdyPlayView *self, SdyLevel *level);
gboolean sdy_play_view_is_testing(SdyPlayView *self);
/* Puts the marks on the board as one move. A pond that has been solved is played again. */
void sdy_play_view_take_marks(SdyPlayView *self, const SdyPosition *marks);
