/* The large card for Today's Pond, with its week. */
#pragma once

#include "sdy-context.h"

#define SDY_TYPE_TODAY_CARD (sdy_today_card_get_type())
G_DECLARE_FINAL_TYPE(SdyTodayCard, sdy_today_card, SDY, TODAY_CARD, GtkBox)

GtkWidget *sdy_today_card_new(const SdyContext *context);
