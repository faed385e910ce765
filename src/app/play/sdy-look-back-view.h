/* Look Back: a solve replayed, with the easiest step that was there at each long pause. */
#pragma once

#include "sdy-context.h"
#include "sdy-game.h"

#include <adwaita.h>

#define SDY_TYPE_LOOK_BACK_VIEW (sdy_look_back_view_get_type())
G_DECLARE_FINAL_TYPE(SdyLookBackView, sdy_look_back_view, SDY, LOOK_BACK_VIEW, AdwBin)

/* NULL when the game has no winning moves on record. */
GtkWidget *sdy_look_back_view_new(const SdyContext *context, SdyGame *game);
