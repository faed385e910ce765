/* Turns the pointer, touch and keys into the board's gestures, zooming and panning. */
#include "sdy-board-private.h"

#include <math.h>

enum {
  LONG_PRESS_MILLISECONDS = 400,
  DRAG_THRESHOLD = 8
};

static void
report(SdyBoard *self, SdyGesturePhase phase)
{
  self->input.gesture.phase = phase;
  g_signal_emit_by_name(self, "gesture", &self->input.gesture);
}

static void
begin_press(SdyBoard *self, SdyPressSource source, SdySquare square, gboolean secondary,
            gboolean with_control)
{
  self->input.source = source;
  self->input.gesture =
      (SdyGesture){ .start = square, .secondary = secondary, .with_control = with_control };
  sdy_set_add(&self->input.gesture.squares, square);
  report(self, SDY_GESTURE_PRESS);
}

static void
end_press(SdyBoard *self, gboolean cancelled)
{
  const SdyPressSource source = self->input.source;
  const SdyGesturePhase ending =
      self->input.gesture.phase == SDY_GESTURE_DRAG ? SDY_GESTURE_DROP : SDY_GESTURE_CLICK;

  g_clear_handle_id(&self->input.long_press, g_source_remove);
  self->input.source = SDY_PRESS_NONE;
  if (source == SDY_PRESS_POINTER || source == SDY_PRESS_KEYS)
    report(self, cancelled ? SDY_GESTURE_CANCEL : ending);
}

void
sdy_board_cancel_gesture(SdyBoard *self)
{
  end_press(self, TRUE);
}

static void
finish_gesture(SdyBoard *self)
{
  end_press(self, FALSE);
}

/* A long press becomes a secondary drag, so that its mark shows while the finger is still down. */
static void
on_long_press(gpointer data)
{
  SdyBoard *self = data;

  self->input.long_press = 0;
  sdy_board_cancel_gesture(self);
  begin_press(self, SDY_PRESS_POINTER, self->input.gesture.start, TRUE, FALSE);
  report(self, SDY_GESTURE_DRAG);
}

static void
on_drag_begin(GtkGestureDrag *drag, double x, double y, SdyBoard *self)
{
  const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
  const GdkModifierType state =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
  const gboolean touch = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)) != NULL;

  finish_gesture(self);
  if (self->tiles == NULL || button > GDK_BUTTON_SECONDARY)
    return;

  const SdySquare square = sdy_geometry_square_at(&self->geometry, x, y);
  const gboolean on_pond =
      sdy_square_is_inside(square, self->size) && MIN(x, y) >= self->geometry.gutter;
  self->input.x = x;
  self->input.y = y;
  if (button == GDK_BUTTON_MIDDLE || !on_pond) {
    self->input.source = SDY_PRESS_PAN;
    return;
  }
  sdy_board_move_cursor(self, square, FALSE);
  begin_press(self, SDY_PRESS_POINTER, square, button == GDK_BUTTON_SECONDARY,
              (state & GDK_CONTROL_MASK) != 0);
  if (touch)
    self->input.long_press = g_timeout_add_once(LONG_PRESS_MILLISECONDS, on_long_press, self);
}

static void
on_drag_update(GtkGestureDrag *drag, double dx, double dy, SdyBoard *self)
{
  SdyBoardInput *input = &self->input;
  SdySquareSet squares = input->gesture.squares;
  double x, y;

  if (!gtk_gesture_drag_get_start_point(drag, &x, &y))
    return;
  x += dx;
  y += dy;
  if (input->source == SDY_PRESS_PAN) {
    sdy_board_pan(self, x - input->x, y - input->y);
  } else if (input->source == SDY_PRESS_POINTER) {
    /* A click that slips a little over a border is still a click. */
    if (input->gesture.phase == SDY_GESTURE_PRESS &&
        hypot(dx, dy) < MIN(DRAG_THRESHOLD, self->geometry.side / 2))
      return;
    sdy_geometry_trace(&self->geometry, input->x, input->y, x, y, &squares);
  }
  input->x = x;
  input->y = y;
  if (!sdy_set_equal(&squares, &input->gesture.squares)) {
    g_clear_handle_id(&input->long_press, g_source_remove);
    input->gesture.squares = squares;
    report(self, SDY_GESTURE_DRAG);
  }
}

static void
on_drag_end(GtkGestureDrag *drag, double dx, double dy, SdyBoard *self)
{
  on_drag_update(drag, dx, dy, self);
  finish_gesture(self);
}

static void
on_pinch_begin(GtkGesture *pinch, GdkEventSequence *sequence, SdyBoard *self)
{
  sdy_board_cancel_gesture(self);
  self->input.pinch_scale = 1;
  gtk_gesture_get_bounding_box_center(pinch, &self->input.x, &self->input.y);
}

static void
on_pinch(GtkGesture *pinch, double scale, SdyBoard *self)
{
  SdyBoardInput *input = &self->input;
  double x, y;

  if (!gtk_gesture_get_bounding_box_center(pinch, &x, &y))
    return;

  sdy_board_zoom_around(self, scale / input->pinch_scale, input->x, input->y);
  sdy_board_pan(self, x - input->x, y - input->y);
  input->pinch_scale = scale;
  input->x = x;
  input->y = y;
}

static void
on_motion(SdyBoard *self, double x, double y)
{
  if (self->input.source == SDY_PRESS_NONE) {
    self->input.x = x;
    self->input.y = y;
  }
}

static gboolean
on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, SdyBoard *self)
{
  const gboolean by_pixels =
      gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;

  if (!(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  sdy_board_zoom_around(self, pow(1.2, by_pixels ? -dy / 30 : -dy), self->input.x, self->input.y);
  return GDK_EVENT_STOP;
}

/* How far a key moves the cursor; no way at all for a key that does not. */
static SdySquare
motion_of(guint keyval)
{
  switch (keyval) {
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return (SdySquare){ -1, 0 };
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return (SdySquare){ 1, 0 };
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    return (SdySquare){ 0, -1 };
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    return (SdySquare){ 0, 1 };
  case GDK_KEY_Home:
    return (SdySquare){ 0, -SDY_MAX_SIZE };
  case GDK_KEY_End:
    return (SdySquare){ 0, SDY_MAX_SIZE };
  case GDK_KEY_Page_Up:
    return (SdySquare){ -SDY_MAX_SIZE, 0 };
  case GDK_KEY_Page_Down:
    return (SdySquare){ SDY_MAX_SIZE, 0 };
  default:
    return (SdySquare){ 0, 0 };
  }
}

static void
move_by_key(SdyBoard *self, SdySquare motion, gboolean dragging)
{
  const SdySquare from = self->cursor;
  const SdySquare to = { CLAMP(from.row + motion.row, 0, self->size - 1),
                         CLAMP(from.col + motion.col, 0, self->size - 1) };
  const SdyGeometry unit_squares = { self->size, 1 };

  sdy_board_move_cursor(self, to, TRUE);
  if (!dragging)
    return;

  if (self->input.source != SDY_PRESS_KEYS)
    begin_press(self, SDY_PRESS_KEYS, from, FALSE, FALSE);
  sdy_geometry_trace(&unit_squares, from.col + 0.5, from.row + 0.5, to.col + 0.5, to.row + 0.5,
                     &self->input.gesture.squares);
  report(self, SDY_GESTURE_DRAG);
}

static gboolean
use_key(SdyBoard *self, guint keyval)
{
  const SdyGesture key = { .start = self->cursor, .keyval = keyval };
  gboolean used = keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if (used) {
    begin_press(self, SDY_PRESS_KEYS, self->cursor, FALSE, FALSE);
    finish_gesture(self);
  } else {
    g_signal_emit_by_name(self, "key", &key, &used);
  }
  if (used && !self->cursor_shown && gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL)
    sdy_board_move_cursor(self, self->cursor, TRUE);
  return used;
}

static gboolean
on_key_pressed(SdyBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  const SdySquare motion = motion_of(keyval);
  const gboolean moves = motion.row != 0 || motion.col != 0;
  const gboolean dragging = moves && (state & GDK_SHIFT_MASK);

  if (keyval == GDK_KEY_Escape && self->input.source != SDY_PRESS_NONE) {
    sdy_board_cancel_gesture(self);
    return GDK_EVENT_STOP;
  }
  if (self->input.source == SDY_PRESS_POINTER)
    return GDK_EVENT_STOP;
  if (!dragging)
    finish_gesture(self);
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  if (!moves)
    return use_key(self, keyval);

  move_by_key(self, motion, dragging);
  return GDK_EVENT_STOP;
}

static void
end_key_drag(SdyBoard *self)
{
  if (self->input.source == SDY_PRESS_KEYS)
    finish_gesture(self);
}

static void
on_key_released(SdyBoard *self, guint keyval)
{
  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    end_key_drag(self);
}

void
sdy_board_init_input(SdyBoard *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER(gtk_gesture_zoom_new());
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkEventController *const controllers[] = { drag, pinch, motion, scroll, keys, focus };

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(sdy_board_cancel_gesture), self);
  g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_key_drag), self);
  for (guint i = 0; i < G_N_ELEMENTS(controllers); i++)
    gtk_widget_add_controller(GTK_WIDGET(self), controllers[i]);
}
