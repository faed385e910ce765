/* What can be done to a level in one of the user's packs. */
#pragma once

#include "sdy-context.h"

/* Gives the widget the level.* actions, and lets it be dragged onto another such widget, for
 * whatever `place` holds at the time. */
void sdy_offer_level_commands(GtkWidget *widget, const SdyContext *context, const SdyPlace *place);
GMenuModel *sdy_level_menu_new(SdyLibrary *library, SdyPack *pack);
