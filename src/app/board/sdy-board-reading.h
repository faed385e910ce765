/* Keys for those who cannot see the board: they read out the cursor's row, column or patch, and
 * jump to the next free square or the next patch. */
#pragma once

#include "sdy-board.h"

/* `view` gets the actions read.*, with their shortcuts. */
void sdy_board_offer_reading(SdyBoard *board, GtkWidget *view);
