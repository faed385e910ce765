/* Ponds going out: to the clipboard, to files, as pictures and on paper. */
#pragma once

#include "sdy-context.h"

typedef SdyLevel *(*SdyLevelFunc)(gpointer widget);

/* Gives the widget the share.* actions for the level that `get_level` lends. */
void sdy_share_offer_level(GtkWidget *widget, const SdyContext *context, SdyLevelFunc get_level,
                           gboolean with_shortcuts);
/* One of the menus in sdy-menus.ui, with those actions as its second section. */
GMenuModel *sdy_share_load_menu(const char *id);
