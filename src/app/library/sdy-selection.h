/* The levels that are ticked in one of the user's packs. Signal: "changed". */
#pragma once

#include "sdy-pack.h"

#define SDY_TYPE_SELECTION (sdy_selection_get_type())
G_DECLARE_FINAL_TYPE(SdySelection, sdy_selection, SDY, SELECTION, GObject)

/* `shown` lists the levels of `pack` that can be ticked. Those that leave it no longer count. */
void sdy_selection_start(SdySelection *self, SdyPack *pack, GListModel *shown);
void sdy_selection_stop(SdySelection *self);
/* NULL unless it has started. */
SdyPack *sdy_selection_get_pack(SdySelection *self);

gboolean sdy_selection_has(SdySelection *self, SdyLevel *level);
void sdy_selection_toggle(SdySelection *self, SdyLevel *level);
/* Ticks the levels from the one that was toggled last to this one. */
void sdy_selection_extend(SdySelection *self, SdyLevel *level);
void sdy_selection_set_all(SdySelection *self, gboolean ticked);
guint sdy_selection_get_n_shown(SdySelection *self);
/* In their order, under their pack's title. */
SdyPack *sdy_selection_dup_levels(SdySelection *self);
