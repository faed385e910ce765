/* Ponds going out: to the clipboard, to files, as pictures and on paper. */
#pragma once

#include "sdy-window.h"

typedef SdyLevel *(*SdyLevelFunc)(gpointer widget);

/* Gives the widget the share.* actions for the level that `get_level` lends. */
void sdy_share_offer_level(GtkWidget *widget, SdyLevelFunc get_level, gboolean with_shortcuts);
/* One of the menus in sdy-menus.ui, with those actions as its second section. */
GMenuModel *sdy_share_load_menu(const char *id);

/* Asks where to write the pack. */
void sdy_export_pack_as(SdyWindow *window, SdyPack *pack);
/* Writes it to where it came from or last went, or asks if there is no such place. */
void sdy_write_pack_back(SdyWindow *window, SdyPack *pack);
/* Asks for the layout, then prints or saves a PDF. Drafts are left out unless there is no other. */
void sdy_print_pack(SdyWindow *window, SdyPack *pack);
void sdy_save_picture(SdyWindow *window, SdyLevel *level);
