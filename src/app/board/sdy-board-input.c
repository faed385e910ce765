#include "sdy-board-input.h"

#include "sdy-board-reading.h"
#include "sdy-board-zoom.h"
#include "sdy-latin-keys.h"

#include <math.h>

enum {
  LONG_PRESS_MILLISECONDS = 400,
  DOUBLE_CLICK_MILLISECONDS = 300,
  DRAG_THRESHOLD = 8
};

typedef enum {
  PRESS_NONE,
  PRESS_POINTER,
  PRESS_KEYS, /* Shift and the arrows */
  PRESS_BANK, /* a click on the bank, unless it moves */
  PRESS_BAND, /* a drag along the bank */
  PRESS_PAN,
} PressSource;

typedef struct {
  SdyBoard *board;
  PressSource source;
  SdyGesture gesture;
  double x, y; /* where the pointer last was */
  SdyTrail trail;
  guint long_press;
  gint64 last_click;
  SdySquareSet hovered; /* the line beside the pointer */
} Input;

static void
note_point(Input *self)
{
  const SdyGeometry *geometry = sdy_board_get_geometry(self->board);

  self->gesture.point =
      GRAPHENE_POINT_INIT((float) ((self->x - geometry->x) / MAX(1, geometry->side)),
                          (float) ((self->y - geometry->y) / MAX(1, geometry->side)));
}

static void
report(Input *self, SdyGesturePhase phase)
{
  self->gesture.phase = phase;
  note_point(self);
  g_signal_emit_by_name(self->board, "gesture", &self->gesture);
}

/* Reports a copy, since the stored phase decides whether the press ends as a click or a drop. */
static void
report_track(Input *self)
{
  note_point(self);

  SdyGesture track = self->gesture;
  track.phase = SDY_GESTURE_TRACK;
  g_signal_emit_by_name(self->board, "gesture", &track);
}

static void
begin_press(Input *self, SdyGesture gesture)
{
  self->source = gesture.by_keys ? PRESS_KEYS : PRESS_POINTER;
  self->gesture = gesture;
  self->gesture.end = gesture.start;
  sdy_set_add(&self->gesture.squares, gesture.start);
  report(self, SDY_GESTURE_PRESS);
}

static void
end_press(Input *self, gboolean cancelled)
{
  const PressSource source = self->source;
  const SdyGesturePhase ending =
      self->gesture.phase == SDY_GESTURE_DRAG ? SDY_GESTURE_DROP : SDY_GESTURE_CLICK;

  g_clear_handle_id(&self->long_press, g_source_remove);
  self->source = PRESS_NONE;
  if (source == PRESS_POINTER)
    self->last_click = cancelled || ending != SDY_GESTURE_CLICK ? 0 : g_get_monotonic_time();
  if (source == PRESS_POINTER || source == PRESS_KEYS)
    report(self, cancelled ? SDY_GESTURE_CANCEL : ending);
  else if (source == PRESS_BANK && !cancelled)
    report(self, SDY_GESTURE_BANK_CLICK);
}

static void
cancel_gesture(Input *self)
{
  end_press(self, TRUE);
}

static void
finish_gesture(Input *self)
{
  end_press(self, FALSE);
}

/* A long press becomes a secondary drag, so that its mark shows while the finger is still down. */
static void
on_long_press(gpointer data)
{
  Input *self = data;

  self->long_press = 0;
  cancel_gesture(self);
  begin_press(self, (SdyGesture){ .start = self->gesture.start, .secondary = TRUE });
  report(self, SDY_GESTURE_DRAG);
}

static void
on_drag_begin(GtkGestureDrag *drag, double x, double y, Input *self)
{
  const SdyGeometry *geometry = sdy_board_get_geometry(self->board);
  const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
  const gboolean touch = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)) != NULL;

  finish_gesture(self);
  if (geometry->side == 0 || button > GDK_BUTTON_SECONDARY)
    return;

  SdyGesture press = {
    .start = sdy_geometry_square_pressed(geometry, x, y),
    .secondary = button == GDK_BUTTON_SECONDARY,
    .modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag)),
  };
  self->x = x;
  self->y = y;
  self->trail = (SdyTrail){ press.start };
  if (button == GDK_BUTTON_MIDDLE || !sdy_square_is_inside(press.start, geometry->size) ||
      MIN(x, y) < geometry->gutter) {
    const gboolean on_bank = sdy_geometry_find_line_beside(geometry, x, y, &press.line);

    self->source = on_bank && button != GDK_BUTTON_MIDDLE ? PRESS_BANK : PRESS_PAN;
    self->gesture = press;
    return;
  }
  press.repeated = sdy_square_equal(press.start, self->gesture.start) &&
                   press.secondary == self->gesture.secondary &&
                   g_get_monotonic_time() - self->last_click <
                       DOUBLE_CLICK_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
  sdy_board_move_cursor(self->board, press.start, FALSE);
  begin_press(self, press);
  if (touch)
    self->long_press = g_timeout_add_once(LONG_PRESS_MILLISECONDS, on_long_press, self);
}

static gboolean
is_zoomed(const Input *self)
{
  GtkWidget *board = GTK_WIDGET(self->board);

  return sdy_geometry_get_extent(sdy_board_get_geometry(self->board)) >
         MIN(gtk_widget_get_width(board), gtk_widget_get_height(board));
}

static SdySquare
keep_inside(const Input *self, SdySquare square)
{
  const int last = sdy_board_get_geometry(self->board)->size - 1;

  return (SdySquare){ CLAMP(square.row, 0, last), CLAMP(square.col, 0, last) };
}

static void
drag_along_bank(Input *self, double x, double y)
{
  self->source = PRESS_BAND;
  self->gesture.end =
      keep_inside(self, sdy_geometry_square_at(sdy_board_get_geometry(self->board), x, y));
  report(self, SDY_GESTURE_BANK_DRAG);
}

/* A sweep along a line often starts just outside it. */
static void
begin_press_from_bank(Input *self)
{
  SdyGesture press = self->gesture;

  press.start = keep_inside(self, press.start);
  sdy_board_move_cursor(self->board, press.start, FALSE);
  begin_press(self, press);
}

static void
on_drag_update(GtkGestureDrag *drag, double dx, double dy, Input *self)
{
  const SdyGeometry *geometry = sdy_board_get_geometry(self->board);
  SdySquareSet squares = self->gesture.squares;
  double x, y;

  if (self->source == PRESS_NONE || self->source == PRESS_KEYS ||
      !gtk_gesture_drag_get_start_point(drag, &x, &y))
    return;
  /* A click that slips a little over a border is still a click. */
  if (self->source != PRESS_PAN && self->gesture.phase == SDY_GESTURE_PRESS &&
      hypot(dx, dy) < MIN(DRAG_THRESHOLD, geometry->side / 2))
    return;

  x += dx;
  y += dy;
  if (self->source == PRESS_BAND ||
      (self->source == PRESS_BANK &&
       (fabs(dy) > fabs(dx)) == (self->gesture.line.kind == SDY_UNIT_ROW))) {
    drag_along_bank(self, x, y);
    return;
  }
  if (self->source == PRESS_BANK && !is_zoomed(self)) {
    begin_press_from_bank(self);
    squares = self->gesture.squares;
    report(self, SDY_GESTURE_DRAG);
  }
  if (self->source == PRESS_POINTER) {
    sdy_geometry_trace(geometry, &self->trail, self->x, self->y, x, y, &squares);
  } else {
    self->source = PRESS_PAN;
    sdy_board_pan(self->board, x - self->x, y - self->y);
  }
  self->x = x;
  self->y = y;
  if (self->source != PRESS_POINTER)
    return;

  const SdySquare end = keep_inside(self, self->trail.square);
  report_track(self);
  if (!sdy_set_equal(&squares, &self->gesture.squares) ||
      !sdy_square_equal(end, self->gesture.end)) {
    self->gesture.end = end;
    g_clear_handle_id(&self->long_press, g_source_remove);
    self->gesture.squares = squares;
    report(self, SDY_GESTURE_DRAG);
  }
}

static void
on_drag_end(GtkGestureDrag *drag, double dx, double dy, Input *self)
{
  on_drag_update(drag, dx, dy, self);
  finish_gesture(self);
}

static void
hover_over(Input *self, SdyGesture hover)
{
  if (sdy_set_equal(&hover.squares, &self->hovered))
    return;

  self->hovered = hover.squares;
  hover.phase = SDY_GESTURE_BANK_HOVER;
  g_signal_emit_by_name(self->board, "gesture", &hover);
}

static void
on_motion(Input *self, double x, double y)
{
  const SdyGeometry *geometry = sdy_board_get_geometry(self->board);
  const SdyPond *pond = sdy_board_get_scene(self->board)->pond;
  SdyGesture hover = { 0 };

  if (self->source == PRESS_NONE && geometry->side > 0 &&
      geometry->size == sdy_pond_get_size(pond) &&
      sdy_geometry_find_line_beside(geometry, x, y, &hover.line))
    hover.squares = sdy_pond_get_unit_squares(pond, hover.line);
  hover_over(self, hover);
}

static void
on_leave(Input *self)
{
  hover_over(self, (SdyGesture){ 0 });
}

/* How far a key moves the cursor. Zero for any other key. */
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
move_by_key(Input *self, SdySquare motion, gboolean dragging)
{
  const int size = sdy_pond_get_size(sdy_board_get_scene(self->board)->pond);
  const SdySquare from = sdy_board_get_cursor(self->board);
  const SdySquare to = { CLAMP(from.row + motion.row, 0, size - 1),
                         CLAMP(from.col + motion.col, 0, size - 1) };
  const SdyGeometry unit_squares = { size, 1 };

  sdy_board_move_cursor(self->board, to, TRUE);
  if (!dragging)
    return;
  if (self->source != PRESS_KEYS)
    begin_press(self, (SdyGesture){ .start = from, .by_keys = TRUE });
  sdy_geometry_trace(&unit_squares, &(SdyTrail){ from }, from.col + 0.5, from.row + 0.5,
                     to.col + 0.5, to.row + 0.5, &self->gesture.squares);
  self->gesture.end = to;
  report(self, SDY_GESTURE_DRAG);
}

static gboolean
use_key(Input *self, guint keyval, GdkModifierType modifiers)
{
  const SdyGesture key = { .start = sdy_board_get_cursor(self->board),
                           .by_keys = TRUE,
                           .modifiers = modifiers,
                           .keyval = keyval };
  gboolean used = FALSE;

  g_signal_emit_by_name(self->board, "key", &key, &used);
  if (!used &&
      (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)) {
    begin_press(self, key);
    finish_gesture(self);
    used = TRUE;
  }
  if (used && gtk_widget_get_focus_child(GTK_WIDGET(self->board)) != NULL)
    sdy_board_move_cursor(self->board, sdy_board_get_cursor(self->board), TRUE);
  return used;
}

static gboolean
on_key_pressed(Input *self, guint keyval, guint keycode, GdkModifierType state,
               GtkEventController *keys)
{
  const SdySquare motion = motion_of(keyval);
  const gboolean moves = motion.row != 0 || motion.col != 0;
  const gboolean dragging = moves && (state & GDK_SHIFT_MASK);

  if (keyval == GDK_KEY_Escape && self->source != PRESS_NONE) {
    cancel_gesture(self);
    return GDK_EVENT_STOP;
  }
  if (self->source != PRESS_NONE && self->source != PRESS_KEYS)
    return GDK_EVENT_STOP;
  if (!dragging)
    finish_gesture(self);
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  if (!moves)
    return use_key(self, sdy_get_latin_key(keys, keyval), state);

  move_by_key(self, motion, dragging);
  return GDK_EVENT_STOP;
}

static void
end_key_drag(Input *self)
{
  if (self->source == PRESS_KEYS)
    finish_gesture(self);
}

static void
on_key_released(Input *self, guint keyval)
{
  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    end_key_drag(self);
}

static void
on_board_destroyed(Input *self)
{
  g_clear_handle_id(&self->long_press, g_source_remove);
  self->source = PRESS_NONE;
}

void
sdy_board_take_input(SdyBoard *board, GtkWidget *view)
{
  Input *self = g_new0(Input, 1);
  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkEventController *const controllers[] = { drag, motion, keys, focus };

  self->board = board;
  g_object_set_data_full(G_OBJECT(board), "input", self, g_free);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(cancel_gesture), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_key_drag), self);
  g_signal_connect_swapped(board, "interrupted", G_CALLBACK(cancel_gesture), self);
  g_signal_connect_swapped(board, "destroy", G_CALLBACK(on_board_destroyed), self);
  for (guint i = 0; i < G_N_ELEMENTS(controllers); i++)
    gtk_widget_add_controller(GTK_WIDGET(board), controllers[i]);
  sdy_board_offer_zoom(board, view);
  sdy_board_offer_reading(board, view);
}
