#include "sdy-corner-picker.h"

#include "sdy-photo.h"
#include "sdy-pointing.h"
#include "sdy-texture.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MARGIN = 22, /* room for a handle on the picture's edge */
  GRIP = 28,   /* a press this near to a corner takes it where it is */
  LONG_STEP = 16,
  SHORT_STEP = 2,
  LOUPE_RADIUS = 52,
  LOUPE_ZOOM = 3,
};

struct _SdyCornerPicker {
  GtkWidget parent_instance;
  GdkTexture *preview;
  double width, height; /* of the picture that the corners are measured in */
  SdyCorners corners;
  int size;
  GtkWidget *handles[4];
  int dragged; /* or -1 */
  SdyPicturePoint drag_start;

  graphene_rect_t place; /* of the picture, in the widget */
  double scale;
};

G_DEFINE_FINAL_TYPE(SdyCornerPicker, sdy_corner_picker, GTK_TYPE_WIDGET)

static SdyPicturePoint
to_widget(const SdyCornerPicker *self, SdyPicturePoint point)
{
  return (SdyPicturePoint){ self->place.origin.x + point.x * self->scale,
                            self->place.origin.y + point.y * self->scale };
}

static void
sdy_corner_picker_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  SdyCornerPicker *self = SDY_CORNER_PICKER(widget);

  self->scale =
      MIN(MAX(1, width - 2 * MARGIN) / self->width, MAX(1, height - 2 * MARGIN) / self->height);

  const float wide = (float) round(self->width * self->scale);
  const float tall = (float) round(self->height * self->scale);
  self->place = GRAPHENE_RECT_INIT(floorf(((float) width - wide) / 2),
                                   floorf(((float) height - tall) / 2), wide, tall);
  for (int i = 0; i < 4; i++) {
    const SdyPicturePoint at = to_widget(self, self->corners.at[i]);
    const int side = sdy_measure_least(self->handles[i], GTK_ORIENTATION_HORIZONTAL, -1);

    gtk_widget_size_allocate(self->handles[i],
                             &(GtkAllocation){ (int) lround(at.x) - side / 2,
                                               (int) lround(at.y) - side / 2, side, side },
                             -1);
  }
}

static void
trace_line(const SdyCornerPicker *self, cairo_t *cr, SdyPicturePoint from, SdyPicturePoint to)
{
  const SdyPicturePoint start = to_widget(self, sdy_corners_map(&self->corners, from));
  const SdyPicturePoint end = to_widget(self, sdy_corners_map(&self->corners, to));

  cairo_move_to(cr, start.x, start.y);
  cairo_line_to(cr, end.x, end.y);
}

static void
trace_outline(const SdyCornerPicker *self, cairo_t *cr)
{
  cairo_new_sub_path(cr);
  for (int i = 0; i < 4; i++) {
    const SdyPicturePoint at = to_widget(self, self->corners.at[i]);

    cairo_line_to(cr, at.x, at.y);
  }
  cairo_close_path(cr);
}

/* Light on dark, so that it shows on any picture. */
static void
stroke(cairo_t *cr, double width)
{
  cairo_set_line_width(cr, width + 1.5);
  cairo_set_source_rgba(cr, 0.04, 0.14, 0.19, 0.55);
  cairo_stroke_preserve(cr);
  cairo_set_line_width(cr, width);
  cairo_set_source_rgb(cr, 1, 0.85, 0.24);
  cairo_stroke(cr);
}

static void
snapshot_grid(const SdyCornerPicker *self, GtkSnapshot *snapshot)
{
  const graphene_rect_t *place = &self->place;
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, place);

  cairo_rectangle(cr, place->origin.x, place->origin.y, place->size.width, place->size.height);
  trace_outline(self, cr);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_source_rgba(cr, 0.04, 0.14, 0.19, 0.45);
  cairo_fill(cr);
  for (int i = 1; i < self->size && sdy_corners_are_in_order(&self->corners); i++) {
    const double along = (double) i / self->size;

    trace_line(self, cr, (SdyPicturePoint){ along, 0 }, (SdyPicturePoint){ along, 1 });
    trace_line(self, cr, (SdyPicturePoint){ 0, along }, (SdyPicturePoint){ 1, along });
  }
  stroke(cr, 1);
  trace_outline(self, cr);
  stroke(cr, 2.5);
  cairo_destroy(cr);
}

/* What is under the dragged corner, enlarged and clear of the finger. */
static void
snapshot_loupe(SdyCornerPicker *self, GtkSnapshot *snapshot)
{
  const SdyPicturePoint at = to_widget(self, self->corners.at[self->dragged]);
  const float radius = LOUPE_RADIUS;
  const float reach = radius + 1.5F * GRIP;
  const float x =
      MIN(MAX((float) at.x, radius), (float) gtk_widget_get_width(GTK_WIDGET(self)) - radius);
  const float y = (float) at.y + (at.y > reach + radius ? -reach : reach);
  const GdkRGBA white = { 1, 1, 1, 1 };
  const GdkRGBA orange = { 0.91F, 0.42F, 0, 1 };
  GskRoundedRect circle;

  gsk_rounded_rect_init_from_rect(
      &circle, &GRAPHENE_RECT_INIT(x - radius, y - radius, 2 * radius, 2 * radius), radius);
  gtk_snapshot_push_rounded_clip(snapshot, &circle);
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 1 }, &circle.bounds);
  gtk_snapshot_append_texture(
      snapshot, self->preview,
      &GRAPHENE_RECT_INIT(x - ((float) at.x - self->place.origin.x) * LOUPE_ZOOM,
                          y - ((float) at.y - self->place.origin.y) * LOUPE_ZOOM,
                          self->place.size.width * LOUPE_ZOOM,
                          self->place.size.height * LOUPE_ZOOM));
  gtk_snapshot_append_color(snapshot, &orange, &GRAPHENE_RECT_INIT(x - 12, y - 1, 24, 2));
  gtk_snapshot_append_color(snapshot, &orange, &GRAPHENE_RECT_INIT(x - 1, y - 12, 2, 24));
  gtk_snapshot_pop(snapshot);
  gtk_snapshot_append_border(snapshot, &circle, (const float[]){ 4, 4, 4, 4 },
                             (const GdkRGBA[]){ white, white, white, white });
}

static void
sdy_corner_picker_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  SdyCornerPicker *self = SDY_CORNER_PICKER(widget);

  sdy_append_framed_picture(snapshot, self->preview, &self->place);
  snapshot_grid(self, snapshot);
  GTK_WIDGET_CLASS(sdy_corner_picker_parent_class)->snapshot(widget, snapshot);
  if (self->dragged >= 0)
    snapshot_loupe(self, snapshot);
}

static void
describe_corner(SdyCornerPicker *self, int corner)
{
  /* Translators: where a corner is in a picture. */
  g_autofree char *place = g_strdup_printf(_("%.0f%% across, %.0f%% down"),
                                           100 * self->corners.at[corner].x / self->width,
                                           100 * self->corners.at[corner].y / self->height);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self->handles[corner]),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, place, -1);
}

/* `dx` and `dy` are in the widget's pixels. */
static void
move_corner(SdyCornerPicker *self, int corner, SdyPicturePoint from, double dx, double dy)
{
  self->corners.at[corner] = (SdyPicturePoint){ CLAMP(from.x + dx / self->scale, 0, self->width),
                                                CLAMP(from.y + dy / self->scale, 0, self->height) };
  describe_corner(self, corner);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit_by_name(self, "changed");
}

static void
on_drag_update(SdyCornerPicker *self, double dx, double dy)
{
  if (self->dragged >= 0)
    move_corner(self, self->dragged, self->drag_start, dx, dy);
}

/* A press away from all the corners fetches the nearest. */
static void
on_drag_begin(SdyCornerPicker *self, double x, double y)
{
  double least = G_MAXDOUBLE;

  for (int i = 0; i < 4; i++) {
    const SdyPicturePoint at = to_widget(self, self->corners.at[i]);

    if (hypot(at.x - x, at.y - y) < least) {
      least = hypot(at.x - x, at.y - y);
      self->dragged = i;
    }
  }
  self->drag_start = least <= GRIP ? self->corners.at[self->dragged]
                                   : (SdyPicturePoint){ (x - self->place.origin.x) / self->scale,
                                                        (y - self->place.origin.y) / self->scale };
  gtk_widget_grab_focus(self->handles[self->dragged]);
  on_drag_update(self, 0, 0);
}

static void
on_drag_end(SdyCornerPicker *self)
{
  self->dragged = -1;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean
on_key_pressed(SdyCornerPicker *self, guint key, guint keycode, GdkModifierType state)
{
  const int right = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
                    (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  const int down =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  const int step = state & GDK_SHIFT_MASK ? LONG_STEP : SHORT_STEP;

  if ((right == 0 && down == 0) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  for (int i = 0; i < 4; i++) {
    if (self->handles[i] == gtk_widget_get_focus_child(GTK_WIDGET(self)))
      move_corner(self, i, self->corners.at[i], right * step, down * step);
  }
  return GDK_EVENT_STOP;
}

/* Tab goes round the corners in their own order, wherever they have been put. */
static gboolean
sdy_corner_picker_focus(GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean back = direction == GTK_DIR_TAB_BACKWARD;
  GtkWidget *now = gtk_widget_get_focus_child(widget);
  GtkWidget *next = now == NULL
                        ? (back ? gtk_widget_get_last_child : gtk_widget_get_first_child)(widget)
                        : (back ? gtk_widget_get_prev_sibling : gtk_widget_get_next_sibling)(now);

  return next != NULL && gtk_widget_grab_focus(next);
}

static gboolean
sdy_corner_picker_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(SDY_CORNER_PICKER(widget)->handles[0]);
}

void
sdy_corner_picker_set_size(SdyCornerPicker *self, int size)
{
  self->size = size;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

const SdyCorners *
sdy_corner_picker_get_corners(SdyCornerPicker *self)
{
  return &self->corners;
}

static void
sdy_corner_picker_dispose(GObject *object)
{
  sdy_unparent_children(GTK_WIDGET(object));
  g_clear_object(&SDY_CORNER_PICKER(object)->preview);
  G_OBJECT_CLASS(sdy_corner_picker_parent_class)->dispose(object);
}

static void
sdy_corner_picker_class_init(SdyCornerPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = sdy_corner_picker_dispose;
  widget_class->size_allocate = sdy_corner_picker_size_allocate;
  widget_class->snapshot = sdy_corner_picker_snapshot;
  widget_class->focus = sdy_corner_picker_focus;
  widget_class->grab_focus = sdy_corner_picker_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "cornerpicker");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  sdy_add_plain_signals(SDY_TYPE_CORNER_PICKER, "changed");
}

static void
sdy_corner_picker_init(SdyCornerPicker *self)
{
  const char *const names[] = { _("Top left corner"), _("Top right corner"),
                                _("Bottom right corner"), _("Bottom left corner") };
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  self->dragged = -1;
  self->scale = 1;
  for (int i = 0; i < 4; i++) {
    self->handles[i] =
        sdy_add(self, g_object_new(GTK_TYPE_DRAWING_AREA, "css-name", "corner", "focusable", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_BUTTON, NULL));
    sdy_set_accessible_name(self->handles[i], names[i]);
    gtk_widget_set_cursor_from_name(self->handles[i], "move");
  }
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
  sdy_set_accessible_name(GTK_WIDGET(self), _("Your picture"));
  sdy_watch_theme(self, G_CALLBACK(gtk_widget_queue_draw));
}

static SdyCorners
get_middle_square(double width, double height)
{
  const double half = 0.35 * MIN(width, height);
  const double x = width / 2;
  const double y = height / 2;

  return (SdyCorners){ { { x - half, y - half },
                         { x + half, y - half },
                         { x + half, y + half },
                         { x - half, y + half } } };
}

SdyCornerPicker *
sdy_corner_picker_new(const SdyTakenPicture *picture)
{
  SdyCornerPicker *self = g_object_new(SDY_TYPE_CORNER_PICKER, NULL);

  self->preview = g_object_ref(picture->preview);
  self->width = gdk_pixbuf_get_width(picture->pixels);
  self->height = gdk_pixbuf_get_height(picture->pixels);
  self->corners = picture->import != NULL ? picture->import->picture->corners
                                          : get_middle_square(self->width, self->height);
  for (int i = 0; i < 4; i++)
    move_corner(self, i, self->corners.at[i], 0, 0);
  return self;
}
