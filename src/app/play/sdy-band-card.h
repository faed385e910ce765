/* The card that counts a band of rows or columns. Signal: "changed", when the band is chosen,
 * changed or closed. */
#pragma once

#include "sdy-board-input.h"
#include "sdy-window-shape.h"

#define SDY_TYPE_BAND_CARD (sdy_band_card_get_type())
G_DECLARE_FINAL_TYPE(SdyBandCard, sdy_band_card, SDY, BAND_CARD, GtkBox)

/* Gives `page` the actions band.*, with their shortcuts. They start from the board's cursor. */
SdyBandCard *sdy_band_card_new(GtkWidget *page, SdyBoard *board, SdyWindowShape *shape);
/* For SDY_GESTURE_BANK_DRAG. */
void sdy_band_card_take_drag(SdyBandCard *self, const SdyGesture *drag);
/* Whether its actions work. */
void sdy_band_card_allow(SdyBandCard *self, gboolean allowed);
void sdy_band_card_close(SdyBandCard *self);
gboolean sdy_band_card_is_open(SdyBandCard *self);
/* Counts the open band in that position, and outlines it in the scene. */
void sdy_band_card_count(SdyBandCard *self, const SdyPosition *position, SdyScene *scene);
