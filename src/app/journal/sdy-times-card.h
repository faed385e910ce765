/* A chart of the player's usual time, week by week, for one kind of pond at a time. */
#pragma once

#include <gtk/gtk.h>

#define SDY_TYPE_TIMES_CARD (sdy_times_card_get_type())
G_DECLARE_FINAL_TYPE(SdyTimesCard, sdy_times_card, SDY, TIMES_CARD, GtkBox)

/* `entries` are the journal's. */
void sdy_times_card_update(SdyTimesCard *self, const GArray *entries);
