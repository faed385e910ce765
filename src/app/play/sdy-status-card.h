/* The count of ducks, the clock and Check. The count opens the referee's whole report.
 * Signal: "pointed", when a line of that report is chosen or no longer chosen. */
#pragma once

#include "sdy-context.h"
#include "sdy-game.h"

#define SDY_TYPE_STATUS_CARD (sdy_status_card_get_type())
G_DECLARE_FINAL_TYPE(SdyStatusCard, sdy_status_card, SDY, STATUS_CARD, GtkBox)

SdyStatusCard *sdy_status_card_new(const SdyContext *context);
/* It keeps the game for the report, until it is given another. */
void sdy_status_card_update(SdyStatusCard *self, SdyGame *game);
void sdy_status_card_show_clock(SdyStatusCard *self, gint64 milliseconds);
/* The squares of the chosen line, or NULL. */
const SdySquareSet *sdy_status_card_get_place(SdyStatusCard *self);
