/* Home: a header bar and a search, over the pages Play, Learn, Journal and Design. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

typedef enum {
  SDY_TAB_PLAY,
  SDY_TAB_LEARN,
  SDY_TAB_JOURNAL,
  SDY_TAB_DESIGN,
  SDY_N_TABS,
} SdyTab;

#define SDY_TYPE_HOME (sdy_home_get_type())
G_DECLARE_FINAL_TYPE(SdyHome, sdy_home, SDY, HOME, GtkBox)

SdyHome *sdy_home_new(const SdyContext *context);
void sdy_home_show_tab(SdyHome *self, SdyTab tab);
/* Shows one pack alone, on the Design page if it has nothing to play. NULL shows them all again. */
void sdy_home_show_pack(SdyHome *self, SdyPack *pack);
/* From one pack to all, or else out of the search. */
void sdy_home_go_back(SdyHome *self);
