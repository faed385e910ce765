#include "sdy-wall-pen.h"

#include "sdy-compat.h"
#include "sdy-editor-commands.h"

#include <glib/gi18n.h>
#include <math.h>

/* How near, in squares, the pointer must come to a corner for the wall to reach it. */
#define CORNER_REACH 0.42F

static void
draw(SdyWallPen *pen, SdyEditor *editor, SdySquare a, SdySquare b, gboolean secondary)
{
  const int size = sdy_pond_get_size(sdy_editor_get_pond(editor));

  if (!sdy_square_is_inside(a, size) || !sdy_square_is_inside(b, size))
    return;
  if (!pen->started)
    pen->raising = !secondary && !sdy_editor_has_wall(editor, a, b);
  pen->started = TRUE;
  sdy_editor_stroke_wall(editor, a, b, pen->raising);
}

static SdySquare
get_nearest_corner(const graphene_point_t *point)
{
  return (SdySquare){ (int) roundf(point->y), (int) roundf(point->x) };
}

static void
follow(SdyWallPen *pen, SdyEditor *editor, const SdyGesture *gesture)
{
  const SdySquare to = get_nearest_corner(&gesture->point);

  if (hypotf(gesture->point.x - (float) to.col, gesture->point.y - (float) to.row) > CORNER_REACH)
    return;
  while (!sdy_square_equal(pen->corner, to)) {
    const SdySquare from = pen->corner;
    const gboolean across = ABS(to.col - from.col) > ABS(to.row - from.row);

    if (across)
      pen->corner.col += to.col > from.col ? 1 : -1;
    else
      pen->corner.row += to.row > from.row ? 1 : -1;

    const SdySquare after = { MIN(from.row, pen->corner.row), MIN(from.col, pen->corner.col) };
    draw(pen, editor, (SdySquare){ after.row - across, after.col - !across }, after,
         gesture->secondary);
  }
}

static SdySquare
get_nearest_neighbour(const SdyGesture *click)
{
  const float right = click->point.x - (float) click->start.col - 0.5F;
  const float down = click->point.y - (float) click->start.row - 0.5F;

  return sdy_square_beside(click->start,
                           fabsf(right) > fabsf(down) ? (right > 0 ? 1 : 3) : (down > 0 ? 2 : 0));
}

static void
take_keys(SdyEditor *editor, SdyBoard *board, const SdyGesture *gesture)
{
  const SdySquare to = sdy_board_get_cursor(board);
  SdyWallPen pen = { 0 };

  if (gesture->phase == SDY_GESTURE_CLICK)
    sdy_announce(GTK_WIDGET(board),
                 _("Shift and an arrow key put up or take down the wall on that side."));
  if (gesture->phase != SDY_GESTURE_DRAG)
    return;
  sdy_board_move_cursor(board, gesture->start, TRUE);
  if (ABS(to.row - gesture->start.row) + ABS(to.col - gesture->start.col) != 1)
    return;
  draw(&pen, editor, gesture->start, to, FALSE);
  sdy_editor_end_stroke(editor);
  sdy_announce(GTK_WIDGET(board), pen.raising ? _("Wall put up.") : _("Wall taken down."));
}

void
sdy_wall_pen_take_gesture(SdyWallPen *pen, SdyEditor *editor, SdyBoard *board,
                          const SdyGesture *gesture)
{
  if (gesture->by_keys) {
    take_keys(editor, board, gesture);
  } else if (gesture->phase == SDY_GESTURE_PRESS) {
    *pen = (SdyWallPen){ get_nearest_corner(&gesture->point) };
  } else if (gesture->phase == SDY_GESTURE_TRACK) {
    follow(pen, editor, gesture);
  } else if (gesture->phase == SDY_GESTURE_CANCEL) {
    sdy_editor_cancel_stroke(editor);
  } else if (gesture->phase == SDY_GESTURE_CLICK || gesture->phase == SDY_GESTURE_DROP) {
    if (!pen->started && gesture->phase == SDY_GESTURE_CLICK)
      draw(pen, editor, gesture->start, get_nearest_neighbour(gesture), gesture->secondary);
    sdy_editor_end_stroke(editor);
  }
}
