/* Zooming a board by pinch, wheel, action and shortcut. */
#pragma once

#include "sdy-board.h"

/* `view` gets the actions zoom.in, zoom.out and zoom.fit. */
void sdy_board_offer_zoom(SdyBoard *board, GtkWidget *view);
