/* A grid of level cards inside a scrolled page. It is as tall as all its levels need, but builds
 * only the cards that are in view, so a pack of any length costs the same. */
#pragma once

#include "sdy-level-card.h"

#define SDY_TYPE_SHELF (sdy_shelf_get_type())
G_DECLARE_FINAL_TYPE(SdyShelf, sdy_shelf, SDY, SHELF, GtkWidget)

/* `levels` is what it shows of `pack`, which is NULL for loose ponds. */
SdyShelf *sdy_shelf_new(const SdyContext *context, SdySide side, SdyPack *pack, GListModel *levels);
/* For its cards. Set it before the shelf is shown. */
void sdy_shelf_set_selection(SdyShelf *self, SdySelection *selection);
/* Shows only the row that holds this position; G_MAXUINT shows every row. */
void sdy_shelf_set_single_row(SdyShelf *self, guint position);
