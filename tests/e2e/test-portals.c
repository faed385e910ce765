/* Screenshots and printing, with a stand-in for the desktop's portals on the test's own bus. */
#include "sdy-moves.h"

#define PORTAL "org.freedesktop.portal.Desktop"

/* The connection's own thread has this until the connection is closed. */
static struct {
  guint32 response;
  const char *uri;
  char *parent_window;
} portal;

/* It has the Screenshot portal and no other. */
static GDBusMessage *
answer(GDBusConnection *bus, GDBusMessage *message, gboolean incoming, gpointer data)
{
  if (!incoming || g_strcmp0(g_dbus_message_get_member(message), "Screenshot") != 0)
    return message;

  g_autoptr(GVariant) options = NULL;
  const char *sender = g_dbus_message_get_sender(message), *token = NULL;
  g_autofree char *folder = g_strdelimit(g_strdup(sender + 1), ".", '_');

  g_free(portal.parent_window);
  g_variant_get(g_dbus_message_get_body(message), "(s@a{sv})", &portal.parent_window, &options);
  g_assert_true(g_variant_lookup(options, "handle_token", "&s", &token));

  g_autofree char *path =
      g_strjoin("/", "/org/freedesktop/portal/desktop/request", folder, token, NULL);
  g_autoptr(GDBusMessage) reply = g_dbus_message_new_method_reply(message);
  g_dbus_message_set_body(reply, g_variant_new("(o)", path));
  g_dbus_connection_send_message(bus, reply, G_DBUS_SEND_MESSAGE_FLAGS_NONE, NULL, NULL);
  g_dbus_connection_emit_signal(
      bus, sender, path, "org.freedesktop.portal.Request", "Response",
      portal.uri != NULL ? g_variant_new_parsed("(%u, {'uri': <%s>})", portal.response, portal.uri)
                         : g_variant_new_parsed("(%u, @a{sv} {})", portal.response),
      NULL);
  g_object_unref(message);
  return NULL;
}

/* Starts the game, and has it ask a portal that will give this answer. Close the result after. */
static GDBusConnection *
take_screenshot(guint32 response, const char *uri)
{
  GDBusConnection *bus =
      g_dbus_connection_new_for_address_sync(g_getenv("DBUS_SESSION_BUS_ADDRESS"),
                                             G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                 G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                             NULL, NULL, NULL);

  portal.response = response;
  portal.uri = uri;
  g_dbus_connection_add_filter(bus, answer, NULL, NULL);
  sdy_app_start(NULL);

  g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
      g_variant_new("(su)", PORTAL, 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
  g_assert_nonnull(reply);
  sdy_press_in_menu("New or Open", "s");
  return bus;
}

static void
test_screenshot(void)
{
  g_autofree char *file = sdy_app_write_file("capture", "ABBC\nABBC\nABBD\nADDD\n");
  g_autofree char *uri = g_filename_to_uri(file, NULL, NULL);
  g_autoptr(GDBusConnection) bus = take_screenshot(0, uri);

  sdy_see("*capture*");
  sdy_quit();
  g_dbus_connection_close_sync(bus, NULL, NULL);
}

static void
test_screenshot_cancelled_on_gnome(void)
{
  g_autoptr(GDBusConnection) bus = take_screenshot(2, NULL);

  sdy_see("No screenshot was taken");
  g_assert_false(sdy_is_shown("Cannot Take a Screenshot"));
  g_dbus_connection_close_sync(bus, NULL, NULL);

  g_autofree char *command =
      g_strdup_printf("xdotool getwindowname 0x%s", portal.parent_window + strlen("x11:"));
  g_autofree char *title = sdy_run_tool((const char *[]){ "sh", "-c", command, NULL });
  g_assert_true(g_str_has_prefix(portal.parent_window, "x11:"));
  g_assert_cmpstr(title, ==, "SoDuckYou\n");
}

static void
test_no_screenshot_portal(void)
{
  sdy_app_start(NULL);
  sdy_press_in_menu("New or Open", "s");
  sdy_see("Cannot Take a Screenshot");
}

static void
test_no_print_portal(void)
{
  const char *flags = g_getenv("GDK_DEBUG");
  g_autofree char *with_portals = g_strjoin(",", "portals", flags, NULL);

  sdy_app_setenv("GDK_DEBUG", with_portals);
  sdy_app_start(NULL);
  sdy_open_puddle();
  sdy_press("ctrl+p");
  sdy_click("Print…");
  sdy_see("Cannot Print");
  sdy_app_take_picture("cannot-print");
  sdy_press("Escape");
  sdy_see("Save as PDF…");
}

int
main(int argc, char **argv)
{
  sdy_e2e_init(&argc, &argv);
  sdy_e2e_add("/portals/screenshot", test_screenshot);
  sdy_e2e_add("/portals/screenshot-cancelled-on-gnome", test_screenshot_cancelled_on_gnome);
  sdy_e2e_add("/portals/no-screenshot-portal", test_no_screenshot_portal);
  sdy_e2e_add("/portals/no-print-portal", test_no_print_portal);
  return g_test_run();
}
