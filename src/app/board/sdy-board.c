#include "sdy-board-private.h"

#include <glib/gi18n.h>
#include <math.h>

G_DEFINE_FINAL_TYPE_WITH_CODE(SdyBoard, sdy_board, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

static gboolean
is_celebrating(SdyBoard *self)
{
  return adw_animation_get_state(self->celebration) == ADW_ANIMATION_PLAYING;
}

/* Gives each square its picture. Only those whose picture differs are redrawn. */
static void
update_squares(SdyBoard *self)
{
  const gboolean cursor =
      self->cursor_shown && gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
  SdyScene scene = self->scene;

  if (self->tiles == NULL || self->geometry.size != self->size)
    return;

  if (cursor)
    scene.cells[self->cursor.row][self->cursor.col].marks |= SDY_CELL_CURSOR;
  SDY_FOR_EACH_SQUARE (square, self->size) {
    if (is_celebrating(self))
      scene.cells[square.row][square.col].marks &= ~SDY_CELL_DUCK;
    sdy_board_square_set_texture(self->squares[square.row][square.col],
                                 sdy_tiles_get_square(self->tiles, &scene, square));
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
remove_rows(SdyBoard *self)
{
  for (int row = 0; row < self->size; row++)
    g_clear_pointer(&self->rows[row], gtk_widget_unparent);
  self->size = 0;
}

static GtkWidget *
build_row(SdyBoard *self, int row, int size)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_ROW, NULL);
  g_autofree char *label = g_strdup_printf(_("Row %d"), row);

  /* Column 0 is on the left in every language. */
  gtk_widget_set_direction(box, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property(GTK_ACCESSIBLE(box), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  for (int col = 0; col < size; col++) {
    self->squares[row][col] = sdy_board_square_new((SdySquare){ row, col });
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->squares[row][col]));
  }
  return box;
}

static void
build_rows(SdyBoard *self, int size)
{
  const gboolean focused = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;

  if (focused)
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  remove_rows(self);
  for (int row = 0; row < size; row++) {
    self->rows[row] = build_row(self, row, size);
    gtk_widget_set_parent(self->rows[row], GTK_WIDGET(self));
  }
  self->size = size;
  self->zoom = 1;
  self->cursor = (SdySquare){ MIN(self->cursor.row, size - 1), MIN(self->cursor.col, size - 1) };
  if (focused)
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

void
sdy_board_set_scene(SdyBoard *self, const SdyScene *scene)
{
  const gboolean resized = sdy_pond_get_size(scene->pond) != self->size;

  sdy_set_pond(&self->pond, scene->pond);
  self->scene = *scene;
  if (resized)
    build_rows(self, sdy_pond_get_size(self->pond));
  SDY_FOR_EACH_SQUARE (square, self->size)
    sdy_board_square_describe(self->squares[square.row][square.col],
                              sdy_pond_get_symbol(self->pond, square),
                              scene->cells[square.row][square.col].marks);
  update_squares(self);
  if (resized)
    sdy_board_cancel_gesture(self);
}

void
sdy_board_reset(SdyBoard *self)
{
  sdy_board_cancel_gesture(self);
  adw_animation_reset(self->celebration);
  self->cursor = (SdySquare){ 0, 0 };
  self->cursor_shown = FALSE;
  sdy_board_zoom(self, 0);
}

static void
scroll_to(SdyBoard *self, SdySquare square)
{
  const int side = self->geometry.side;
  const int starts[] = { square.col * side, square.row * side };

  for (int axis = 0; axis < 2; axis++)
    gtk_adjustment_clamp_page(self->adjustments[axis], starts[axis],
                              starts[axis] + side + self->geometry.gutter);
}

void
sdy_board_reveal(SdyBoard *self, const SdySquareSet *squares)
{
  if (!sdy_set_is_empty(squares))
    scroll_to(self, sdy_set_first_from(squares, 0, 0));
}

void
sdy_board_move_cursor(SdyBoard *self, SdySquare square, gboolean shown)
{
  self->cursor = square;
  self->cursor_shown = shown;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (shown)
    scroll_to(self, square);
  update_squares(self);
}

/* Fits the pond, and tells the adjustments how much of it there is to scroll through. */
static void
configure(SdyBoard *self)
{
  const int room[] = { gtk_widget_get_width(GTK_WIDGET(self)),
                       gtk_widget_get_height(GTK_WIDGET(self)) };

  self->geometry = sdy_geometry_fit(self->size, room[0], room[1], self->zoom);
  for (int axis = 0; axis < 2; axis++) {
    const int extent = MAX(room[axis], self->geometry.gutter + self->size * self->geometry.side);
    GtkAdjustment *adjustment = self->adjustments[axis];

    gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0, extent,
                             self->geometry.side, room[axis] * 0.9, room[axis]);
  }
  self->geometry.x -= (int) gtk_adjustment_get_value(self->adjustments[0]);
  self->geometry.y -= (int) gtk_adjustment_get_value(self->adjustments[1]);
}

void
sdy_board_pan(SdyBoard *self, double dx, double dy)
{
  gtk_adjustment_set_value(self->adjustments[0],
                           gtk_adjustment_get_value(self->adjustments[0]) - dx);
  gtk_adjustment_set_value(self->adjustments[1],
                           gtk_adjustment_get_value(self->adjustments[1]) - dy);
}

void
sdy_board_zoom_around(SdyBoard *self, double factor, double x, double y)
{
  const SdyGeometry before = self->geometry;

  if (before.side == 0 || (factor > 1 && before.side >= SDY_LARGEST_SQUARE))
    return;

  self->zoom = MAX(1, self->zoom * factor);
  configure(self);

  const double growth = (double) self->geometry.side / before.side;
  sdy_board_pan(self, x - (x - before.x) * growth - self->geometry.x,
                y - (y - before.y) * growth - self->geometry.y);
  configure(self);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void
sdy_board_zoom(SdyBoard *self, double factor)
{
  sdy_board_zoom_around(self, factor, gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                        gtk_widget_get_height(GTK_WIDGET(self)) / 2.0);
}

static void
sdy_board_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  SdyBoard *self = SDY_BOARD(widget);
  const SdyGeometry *geometry = &self->geometry;
  const int scale = gtk_widget_get_scale_factor(widget);

  if (self->size == 0)
    return;

  configure(self);
  for (int row = 0; row < self->size; row++) {
    const GtkAllocation place = { geometry->x, geometry->y + row * geometry->side,
                                  self->size * geometry->side, geometry->side };

    gtk_widget_measure(self->rows[row], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(self->rows[row], &place, -1);
  }
  if (self->tiles == NULL ||
      !sdy_tiles_match(self->tiles, sdy_current_theme(), geometry->side, geometry->gutter, scale)) {
    g_clear_pointer(&self->tiles, sdy_tiles_free);
    self->tiles = sdy_tiles_new(sdy_current_theme(), geometry->side, geometry->gutter, scale);
  }
  update_squares(self);
}

static void
append_tile(GtkSnapshot *snapshot, GdkTexture *texture, int x, int y, int side)
{
  gtk_snapshot_append_texture(
      snapshot, texture, &GRAPHENE_RECT_INIT((float) x, (float) y, (float) side, (float) side));
}

/* The numbers stay at the edge of the view while the pond scrolls under them. */
static void
snapshot_numbers(SdyBoard *self, GtkSnapshot *snapshot)
{
  const SdyGeometry *geometry = &self->geometry;
  const int side = sdy_tiles_get_number_side(self->tiles);
  const int left = MAX(geometry->x, geometry->gutter);
  const int top = MAX(geometry->y, geometry->gutter);

  for (int i = 0; i < self->size; i++) {
    const int along = i * geometry->side + (geometry->side - side) / 2;

    if (geometry->y + along >= top)
      append_tile(snapshot,
                  sdy_tiles_get_number(self->tiles, i, self->scene.lines[SDY_UNIT_ROW][i]),
                  left - side - 2, geometry->y + along, side);
    if (geometry->x + along >= left)
      append_tile(snapshot,
                  sdy_tiles_get_number(self->tiles, i, self->scene.lines[SDY_UNIT_COLUMN][i]),
                  geometry->x + along, top - side - 2, side);
  }
}

/* A wave of two hops runs across the pond from left to right. */
static void
snapshot_hopping_ducks(SdyBoard *self, GtkSnapshot *snapshot)
{
  const SdyGeometry *geometry = &self->geometry;
  const double time = adw_animation_get_value(self->celebration);

  SDY_FOR_EACH_SQUARE (square, self->size) {
    const double own_time = CLAMP(2 * time - (double) square.col / self->size, 0, 1);
    const int lift = (int) (fabs(sin(2 * G_PI * own_time)) * (1 - own_time / 2) * 0.45 *
                            MAX(geometry->side, 40));

    if (self->scene.cells[square.row][square.col].marks & SDY_CELL_DUCK)
      append_tile(snapshot, sdy_tiles_get_duck(self->tiles),
                  geometry->x + square.col * geometry->side,
                  geometry->y + square.row * geometry->side - lift, geometry->side);
  }
}

static void
sdy_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SdyBoard *self = SDY_BOARD(widget);
  const float gutter = (float) self->geometry.gutter;

  if (self->tiles == NULL)
    return;

  gtk_snapshot_push_clip(snapshot,
                         &GRAPHENE_RECT_INIT(gutter, gutter, (float) gtk_widget_get_width(widget),
                                             (float) gtk_widget_get_height(widget)));
  for (int row = 0; row < self->size; row++)
    gtk_widget_snapshot_child(widget, self->rows[row], snapshot);
  gtk_snapshot_pop(snapshot);
  snapshot_numbers(self, snapshot);
  if (is_celebrating(self))
    snapshot_hopping_ducks(self, snapshot);
}

static void
on_celebration_frame(double value, gpointer data)
{
  gtk_widget_queue_draw(data);
}

void
sdy_board_celebrate(SdyBoard *self)
{
  self->cursor_shown = FALSE;
  adw_animation_play(self->celebration);
  update_squares(self);
}

static gboolean
sdy_board_grab_focus(GtkWidget *widget)
{
  SdyBoard *self = SDY_BOARD(widget);

  return self->size > 0 &&
         gtk_widget_grab_focus(GTK_WIDGET(self->squares[self->cursor.row][self->cursor.col]));
}

/* The whole board is one tab stop. */
static gboolean
sdy_board_focus(GtkWidget *widget, GtkDirectionType direction)
{
  SdyBoard *self = SDY_BOARD(widget);

  if (self->size == 0 || gtk_widget_get_focus_child(widget) != NULL)
    return FALSE;

  sdy_board_move_cursor(self, self->cursor, TRUE);
  return TRUE;
}

static void
sdy_board_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS(sdy_board_parent_class)->set_focus_child(widget, child);
  if (SDY_BOARD(widget)->cursor_shown)
    gtk_widget_queue_allocate(widget);
}

static void
set_adjustment(SdyBoard *self, int axis, GtkAdjustment *adjustment)
{
  if (self->adjustments[axis] != NULL)
    g_signal_handlers_disconnect_by_data(self->adjustments[axis], self);
  g_clear_object(&self->adjustments[axis]);
  self->adjustments[axis] =
      g_object_ref_sink(adjustment != NULL ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
  g_signal_connect_object(self->adjustments[axis], "value-changed",
                          G_CALLBACK(gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
}

static void
sdy_board_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment(SDY_BOARD(object), id == PROP_VADJUSTMENT, g_value_get_object(value));
}

static void
sdy_board_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object(value, SDY_BOARD(object)->adjustments[id == PROP_VADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void
sdy_board_dispose(GObject *object)
{
  SdyBoard *self = SDY_BOARD(object);

  g_clear_handle_id(&self->input.long_press, g_source_remove);
  remove_rows(self);
  g_clear_pointer(&self->tiles, sdy_tiles_free);
  g_clear_object(&self->celebration);
  G_OBJECT_CLASS(sdy_board_parent_class)->dispose(object);
}

static void
sdy_board_finalize(GObject *object)
{
  SdyBoard *self = SDY_BOARD(object);

  g_clear_object(&self->adjustments[0]);
  g_clear_object(&self->adjustments[1]);
  sdy_set_pond(&self->pond, NULL);
  G_OBJECT_CLASS(sdy_board_parent_class)->finalize(object);
}

static void
sdy_board_class_init(SdyBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->set_property = sdy_board_set_property;
  object_class->get_property = sdy_board_get_property;
  object_class->dispose = sdy_board_dispose;
  object_class->finalize = sdy_board_finalize;
  widget_class->size_allocate = sdy_board_size_allocate;
  widget_class->snapshot = sdy_board_snapshot;
  widget_class->focus = sdy_board_focus;
  widget_class->grab_focus = sdy_board_grab_focus;
  widget_class->set_focus_child = sdy_board_set_focus_child;

  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_signal_new("gesture", SDY_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_signal_new("key", SDY_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled, NULL,
               NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
  gtk_widget_class_set_css_name(widget_class, "board");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
sdy_board_init(SdyBoard *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  self->zoom = 1;
  self->celebration = adw_timed_animation_new(
      widget, 0, 1, 1500, adw_callback_animation_target_new(on_celebration_frame, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->celebration), ADW_LINEAR);
  g_signal_connect_object(self->celebration, "done", G_CALLBACK(update_squares), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_allocate), NULL);
  sdy_watch_theme(self, G_CALLBACK(gtk_widget_queue_allocate));
  gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 C_("the board", "Pond"), -1);
  sdy_board_init_input(self);
}
