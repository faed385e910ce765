#include "sdy-focus-ring.h"

static void
show_ring(GtkWindow *window)
{
  if (!gtk_window_get_focus_visible(window))
    gtk_window_set_focus_visible(window, TRUE);
}

static gboolean
on_event(GtkWindow *window, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type(event);
  const guint keyval = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval(event) : 0;
  const gboolean tabbed = keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab;
  const gboolean clicked = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;

  if (tabbed || clicked)
    g_signal_handlers_disconnect_by_func(window, show_ring, NULL);
  if (tabbed)
    g_signal_connect(window, "notify::focus-visible", G_CALLBACK(show_ring), NULL);
  if (clicked)
    gtk_window_set_focus_visible(window, FALSE);
  return GDK_EVENT_PROPAGATE;
}

void
sdy_window_keep_focus_visible(GtkWidget *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new();

  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), window);
  gtk_widget_add_controller(window, events);
}
