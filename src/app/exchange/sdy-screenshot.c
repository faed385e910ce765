#include "sdy-screenshot.h"

#include "sdy-compat.h"
#include "sdy-receive.h"

#include <glib/gi18n.h>

#define PORTAL "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"

enum {
  RESPONSE_DONE,
  RESPONSE_CANCELLED,
};

/* Reference counted: the call to the portal holds it, and so does the subscription. */
typedef struct {
  const SdyContext *context;
  GDBusConnection *bus; /* the application's */
  guint subscription;
} Request;

static void
tell_failure(const SdyContext *context, const char *cause)
{
  g_autofree char *body =
      g_strjoin("\n\n", _("Take a screenshot yourself, copy it, and paste it here."), cause, NULL);

  sdy_navigator_tell(context->navigator, _("Cannot Take a Screenshot"), body);
}

static void
stop_listening(Request *request)
{
  if (request->subscription != 0)
    g_dbus_connection_signal_unsubscribe(request->bus, request->subscription);
  request->subscription = 0;
}

static void
on_response(GDBusConnection *bus, const char *sender, const char *path, const char *interface,
            const char *signal, GVariant *parameters, gpointer data)
{
  Request *request = data;
  g_autoptr(GVariant) results = NULL;
  const char *uri = NULL;
  guint32 response;

  if (!g_variant_is_of_type(parameters, G_VARIANT_TYPE("(ua{sv})")))
    return;

  g_variant_get(parameters, "(u@a{sv})", &response, &results);
  if (response == RESPONSE_DONE && g_variant_lookup(results, "uri", "&s", &uri)) {
    g_autoptr(GFile) file = g_file_new_for_uri(uri);

    sdy_receive_file(request->context, file);
  } else if (response != RESPONSE_CANCELLED) {
    /* From GNOME 46, cancelling gives the same response as a failure. This is true of both. */
    sdy_navigator_toast(request->context->navigator, _("No screenshot was taken"));
  }
  stop_listening(request);
}

static void
on_asked(GObject *bus, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GVariant) reply = g_dbus_connection_call_finish(request->bus, result, &error);

  if (reply == NULL && request->subscription != 0) {
    stop_listening(request);
    g_dbus_error_strip_remote_error(error);
    tell_failure(request->context, error->message);
  }
  g_rc_box_release(request);
}

/* The request's path is known beforehand, so that its response cannot come before we listen. */
static void
ask_portal(const char *parent_window, gpointer data)
{
  Request *request = data;
  g_autofree char *token = g_strdup_printf("soduckyou%u", g_random_int());
  g_autofree char *sender =
      g_strdelimit(g_strdup(g_dbus_connection_get_unique_name(request->bus) + 1), ".", '_');
  g_autofree char *path = g_strdup_printf(PORTAL_PATH "/request/%s/%s", sender, token);

  request->subscription = g_dbus_connection_signal_subscribe(
      request->bus, PORTAL, "org.freedesktop.portal.Request", "Response", path, NULL,
      G_DBUS_SIGNAL_FLAGS_NONE, on_response, g_rc_box_acquire(request), g_rc_box_release);
  g_dbus_connection_call(
      request->bus, PORTAL, PORTAL_PATH, "org.freedesktop.portal.Screenshot", "Screenshot",
      g_variant_new_parsed("(%s, {'handle_token': <%s>, 'interactive': <true>})", parent_window,
                           token),
      G_VARIANT_TYPE("(o)"), G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_asked, request);
}

void
sdy_receive_screenshot(const SdyContext *context)
{
  Request request = { context, g_application_get_dbus_connection(g_application_get_default()) };

  if (request.bus == NULL)
    tell_failure(context, NULL);
  else
    sdy_window_name_for_portal(sdy_navigator_get_parent(context->navigator), ask_portal,
                               g_rc_box_dup(sizeof request, &request));
}
