/* The frame of a page that is a board with cards beside it, under a header bar. */
#pragma once

#include "sdy-board.h"
#include "sdy-context.h"

#include <adwaita.h>

typedef struct {
  AdwHeaderBar *header;
  AdwWindowTitle *title;
  SdyBoard *board;
  GtkWidget *cards; /* a column to add to */
} SdyBoardPage;

/* Makes these the child of `page`. `strip` goes under the board, and may be NULL. */
SdyBoardPage sdy_board_page_fill(AdwBin *page, const SdyContext *context, GtkWidget *strip);
/* A bare pond, with letters if the player wants them. `colours` may be NULL. */
void sdy_scene_init_for_player(SdyScene *scene, const SdyContext *context, const SdyPond *pond,
                               const SdyPatchColours *colours);
