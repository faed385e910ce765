/* One square of the board: a tile that can take the focus and has a spoken label. */
#pragma once

#include "sdy-square-words.h"

#include <gtk/gtk.h>

#define SDY_TYPE_BOARD_SQUARE (sdy_board_square_get_type())
G_DECLARE_FINAL_TYPE(SdyBoardSquare, sdy_board_square, SDY, BOARD_SQUARE, GtkWidget)

SdyBoardSquare *sdy_board_square_new(SdySquare square);
/* Both do nothing when nothing has changed. */
void sdy_board_square_set_texture(SdyBoardSquare *self, GdkTexture *texture);
void sdy_board_square_describe(SdyBoardSquare *self, const SdySquareFacts *facts);
/* A copy whose name begins with the introduction, a string that it takes over. */
SdyBoardSquare *sdy_board_square_new_introducing(SdyBoardSquare *like, char *introduction);
void sdy_board_square_drop_introduction(SdyBoardSquare *self);
