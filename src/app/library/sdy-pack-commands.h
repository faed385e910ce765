/* What can be done to a whole pack. */
#pragma once

#include "sdy-level-card.h"
#include "sdy-window.h"

/* Gives the widget the pack.* actions. The widget must keep the pack alive. */
void sdy_offer_pack_commands(GtkWidget *widget, SdyPack *pack);
GMenuModel *sdy_pack_menu_new(SdyLibrary *library, SdyPack *pack, SdySide side);
void sdy_ask_for_new_pack(SdyWindow *window);
