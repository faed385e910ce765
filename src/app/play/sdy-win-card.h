/* The words and buttons that follow a win. */
#pragma once

#include "sdy-result.h"

#include <gtk/gtk.h>

#define SDY_TYPE_WIN_CARD (sdy_win_card_get_type())
G_DECLARE_FINAL_TYPE(SdyWinCard, sdy_win_card, SDY, WIN_CARD, GtkBox)

/* `next_label` goes on the button for the action play.next, which takes the focus. */
void sdy_win_card_show(SdyWinCard *self, const SdyResult *result, const char *next_label);
