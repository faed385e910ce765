/* Turns a board's gestures into walls. A drag follows the grid's lines, and takes walls down if it
 * starts along one. A click changes the nearest wall, and Shift with an arrow the one on that side
 * of the cursor. */
#pragma once

#include "sdy-board-input.h"
#include "sdy-editor.h"

/* { 0 } is at rest. */
typedef struct {
  SdySquare corner; /* the last that was passed, as the square below and to the right of it */
  gboolean started;
  gboolean raising;
} SdyWallPen;

void sdy_wall_pen_take_gesture(SdyWallPen *pen, SdyEditor *editor, SdyBoard *board,
                               const SdyGesture *gesture);
