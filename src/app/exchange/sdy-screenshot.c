#include "sdy-screenshot.h"

#include <glib/gi18n.h>

#define PORTAL "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"

enum {
  RESPONSE_DONE,
  RESPONSE_CANCELLED,
};

/* The subscription to the portal's response holds the task. FALSE when it has ended already. */
static gboolean
stop_listening(GDBusConnection *bus, GTask *task)
{
  const guint subscription = GPOINTER_TO_UINT(g_task_get_task_data(task));

  if (subscription == 0)
    return FALSE;

  g_task_set_task_data(task, NULL, NULL);
  g_dbus_connection_signal_unsubscribe(bus, subscription);
  return TRUE;
}

static void
on_response(GDBusConnection *bus, const char *sender, const char *path, const char *interface,
            const char *signal, GVariant *parameters, gpointer data)
{
  g_autoptr(GTask) task = g_object_ref(data);
  g_autoptr(GVariant) results = NULL;
  const char *uri = NULL;
  guint32 response;

  if (!g_variant_is_of_type(parameters, G_VARIANT_TYPE("(ua{sv})")) || !stop_listening(bus, task))
    return;

  g_variant_get(parameters, "(u@a{sv})", &response, &results);
  if (response == RESPONSE_DONE && g_variant_lookup(results, "uri", "&s", &uri))
    g_task_return_pointer(task, g_file_new_for_uri(uri), g_object_unref);
  else
    g_task_return_new_error(
        task, G_IO_ERROR, response == RESPONSE_CANCELLED ? G_IO_ERROR_CANCELLED : G_IO_ERROR_FAILED,
        "%s", _("The desktop gave no screenshot."));
}

static void
on_asked(GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr(GTask) task = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, &error);

  if (reply == NULL && stop_listening(G_DBUS_CONNECTION(bus), task)) {
    g_dbus_error_strip_remote_error(error);
    g_task_return_error(task, g_steal_pointer(&error));
  }
}

/* The request's path is known beforehand, so that its response cannot come before we listen. */
static void
on_connected(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GTask) task = data;
  GError *error = NULL;
  g_autoptr(GDBusConnection) bus = g_bus_get_finish(result, &error);

  if (bus == NULL) {
    g_task_return_error(task, error);
    return;
  }

  g_autofree char *token = g_strdup_printf("soduckyou%u", g_random_int());
  g_autofree char *sender =
      g_strdelimit(g_strdup(g_dbus_connection_get_unique_name(bus) + 1), ".", '_');
  g_autofree char *request = g_strdup_printf(PORTAL_PATH "/request/%s/%s", sender, token);
  const guint subscription = g_dbus_connection_signal_subscribe(
      bus, PORTAL, "org.freedesktop.portal.Request", "Response", request, NULL,
      G_DBUS_SIGNAL_FLAGS_NONE, on_response, g_object_ref(task), g_object_unref);

  g_task_set_task_data(task, GUINT_TO_POINTER(subscription), NULL);
  g_dbus_connection_call(
      bus, PORTAL, PORTAL_PATH, "org.freedesktop.portal.Screenshot", "Screenshot",
      g_variant_new_parsed("('', {'handle_token': <%s>, 'interactive': <true>})", token),
      G_VARIANT_TYPE("(o)"), G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_asked, g_object_ref(task));
}

void
sdy_screenshot_take_async(GAsyncReadyCallback callback, gpointer data)
{
  g_bus_get(G_BUS_TYPE_SESSION, NULL, on_connected, g_task_new(NULL, NULL, callback, data));
}

GFile *
sdy_screenshot_take_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}
