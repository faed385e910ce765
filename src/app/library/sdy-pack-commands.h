/* What can be done to a whole pack. */
#pragma once

#include "sdy-context.h"

/* Gives the widget the pack.* actions. The widget must keep the pack alive. */
void sdy_offer_pack_commands(GtkWidget *widget, const SdyContext *context, SdyPack *pack);
GMenuModel *sdy_pack_menu_new(SdyLibrary *library, SdyPack *pack, gboolean own);
void sdy_ask_for_new_pack(const SdyContext *context);
