/* The library: its header bar and search, over the Play and Design sides. */
#pragma once

#include "sdy-context.h"

#include <adwaita.h>

#define SDY_TYPE_HOME (sdy_home_get_type())
G_DECLARE_FINAL_TYPE(SdyHome, sdy_home, SDY, HOME, AdwBin)

SdyHome *sdy_home_new(const SdyContext *context);
/* Shows one pack alone, on the Design side if it has nothing to play. NULL shows them all again. */
void sdy_home_show_pack(SdyHome *self, SdyPack *pack);
/* From one pack to all, or else out of the search. */
void sdy_home_go_back(SdyHome *self);
void sdy_home_show_design(SdyHome *self);
