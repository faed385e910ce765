#include "sdy-board-zoom.h"

#include "sdy-ui.h"

#include <math.h>

typedef struct {
  SdyBoard *board;
  double x, y; /* where the pointer or the middle of a pinch last was */
  double pinch_scale;
} Zoom;

static void
zoom_by_action(GSimpleAction *action, GVariant *parameter, gpointer board)
{
  const char *name = g_action_get_name(G_ACTION(action));
  const double step = g_str_equal(name, "in") ? 1.3 : 1 / 1.3;

  sdy_board_zoom_around(board, g_str_equal(name, "fit") ? 0 : step,
                        gtk_widget_get_width(board) / 2.0, gtk_widget_get_height(board) / 2.0);
}

static void
on_pinch_begin(GtkGesture *pinch, GdkEventSequence *sequence, Zoom *self)
{
  g_signal_emit_by_name(self->board, "interrupted");
  self->pinch_scale = 1;
  gtk_gesture_get_bounding_box_center(pinch, &self->x, &self->y);
}

static void
on_pinch(GtkGesture *pinch, double scale, Zoom *self)
{
  double x, y;

  if (!gtk_gesture_get_bounding_box_center(pinch, &x, &y))
    return;

  sdy_board_zoom_around(self->board, scale / self->pinch_scale, self->x, self->y);
  sdy_board_pan(self->board, x - self->x, y - self->y);
  *self = (Zoom){ self->board, x, y, scale };
}

static void
on_motion(Zoom *self, double x, double y)
{
  self->x = x;
  self->y = y;
}

static gboolean
on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, Zoom *self)
{
  const gboolean by_pixels =
      gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;

  if (!(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  sdy_board_zoom_around(self->board, pow(1.2, by_pixels ? -dy / 30 : -dy), self->x, self->y);
  return GDK_EVENT_STOP;
}

void
sdy_board_offer_zoom(SdyBoard *board, GtkWidget *view)
{
  static const GActionEntry entries[] = { { "in", zoom_by_action },
                                          { "out", zoom_by_action },
                                          { "fit", zoom_by_action } };
  static const SdyShortcut shortcuts[] = {
    { "<Control>plus|<Control>equal|<Control>KP_Add", "zoom.in" },
    { "<Control>minus|<Control>KP_Subtract", "zoom.out" },
    { "<Control>0|<Control>KP_0", "zoom.fit" },
    { NULL },
  };
  Zoom *self = g_new0(Zoom, 1);
  GtkEventController *pinch = GTK_EVENT_CONTROLLER(gtk_gesture_zoom_new());
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->board = board;
  g_object_set_data_full(G_OBJECT(board), "zoom", self, g_free);
  g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(GTK_WIDGET(board), pinch);
  gtk_widget_add_controller(GTK_WIDGET(board), motion);
  gtk_widget_add_controller(GTK_WIDGET(board), scroll);
  sdy_insert_actions(view, "zoom", entries, G_N_ELEMENTS(entries), board);
  sdy_add_shortcuts(view, shortcuts);
}
