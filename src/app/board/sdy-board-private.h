/* Shared by the board's display and its input. */
#pragma once

#include "sdy-board-square.h"
#include "sdy-board.h"
#include "sdy-geometry.h"

typedef enum {
  SDY_PRESS_NONE,
  SDY_PRESS_POINTER,
  SDY_PRESS_KEYS, /* Shift and the arrows */
  SDY_PRESS_PAN,
} SdyPressSource;

typedef struct {
  SdyPressSource source;
  SdyGesture gesture;
  double x, y; /* where the pointer last was */
  double pinch_scale;
  guint long_press;
} SdyBoardInput;

struct _SdyBoard {
  GtkWidget parent_instance;
  SdyScene scene;
  SdyPond *pond;
  int size;
  GtkWidget *rows[SDY_MAX_SIZE];
  SdyBoardSquare *squares[SDY_MAX_SIZE][SDY_MAX_SIZE];
  SdyTiles *tiles;
  SdyGeometry geometry;          /* with the scrolling applied */
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  double zoom;
  SdySquare cursor;
  gboolean cursor_shown;
  AdwAnimation *celebration;
  SdyBoardInput input;
};

void sdy_board_init_input(SdyBoard *self);
void sdy_board_cancel_gesture(SdyBoard *self);
void sdy_board_move_cursor(SdyBoard *self, SdySquare square, gboolean shown);
void sdy_board_zoom_around(SdyBoard *self, double factor, double x, double y);
void sdy_board_pan(SdyBoard *self, double dx, double dy);
