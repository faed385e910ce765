/* Zooming a board by pinch, wheel, action and shortcut. */
#pragma once

#include "sdy-board.h"

/* `view` gets the actions zoom.in, zoom.out and zoom.fit. */
void sdy_board_offer_zoom(SdyBoard *board, GtkWidget *view);
/* Brings the squares into view, closer if they are too small to read and further off if they do not
 * fit. An empty set goes back to the zoom from before, unless the player has zoomed since. */
void sdy_board_reveal(SdyBoard *board, const SdySquareSet *squares);
