/* The two large cards at the top of the library: Continue, and Today's Pond. */
#pragma once

#include "sdy-context.h"

#include <gtk/gtk.h>

#define SDY_TYPE_TOP_CARDS (sdy_top_cards_get_type())
G_DECLARE_FINAL_TYPE(SdyTopCards, sdy_top_cards, SDY, TOP_CARDS, GtkWidget)

GtkWidget *sdy_top_cards_new(const SdyContext *context);
