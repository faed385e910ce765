/* This speaks AT-SPI's D-Bus protocol itself. libatspi waits for each answer before it asks the
 * next question, which takes seconds for one window on a busy machine. */
#include "sdy-tree.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define ROOT "/org/a11y/atspi/accessible/root"
#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define PROPERTIES "org.freedesktop.DBus.Properties"

enum {
  TIMEOUT_MILLISECONDS = 60000
};

static GDBusConnection *bus;
static SdyEvents events;
static GHashTable *roles; /* by path; a widget's role never changes, and its path is unique */
static int unanswered;

static GVariant *
call(const char *program, const char *path, const char *interface, const char *method,
     GVariant *arguments)
{
  return g_dbus_connection_call_sync(bus, program, path, interface, method, arguments, NULL,
                                     G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MILLISECONDS, NULL, NULL);
}

static void
on_event(GDBusConnection *connection, const char *sender, const char *path, const char *interface,
         const char *signal, GVariant *arguments, gpointer data)
{
  g_autoptr(GVariant) value = NULL;
  const char *detail = NULL;
  int state = 0;

  g_variant_get_child(arguments, 0, "&s", &detail);
  g_variant_get_child(arguments, 1, "i", &state);
  g_variant_get_child(arguments, 3, "v", &value);
  events.focus_moves += g_str_equal(detail, "focused") && state != 0;
  /* GTK 4.8 cannot announce, so there the window describes the focused widget instead. */
  if (g_str_equal(signal, "Announcement") || g_str_equal(detail, "accessible-description"))
    g_string_append_printf(events.announcements, "%s\n", g_variant_get_string(value, NULL));
}

void
sdy_tree_init(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GDBusConnection) session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
      session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL, NULL,
      G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MILLISECONDS, NULL, &error);
  const char *address = NULL;

  g_assert_no_error(error);
  g_variant_get(reply, "(&s)", &address);
  bus = g_dbus_connection_new_for_address_sync(address,
                                               G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                   G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                               NULL, NULL, &error);
  g_assert_no_error(error);
  roles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  events.announcements = g_string_new(NULL);
  g_dbus_connection_signal_subscribe(bus, NULL, "org.a11y.atspi.Event.Object", NULL, NULL, NULL,
                                     G_DBUS_SIGNAL_FLAGS_NONE, on_event, NULL, NULL);

  /* Newer toolkits send events only when they know of a listener. */
  g_autoptr(GVariant) registered =
      call(REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "RegisterEvent",
           g_variant_new("(sass)", "object:", NULL, ""));
  g_assert_nonnull(registered);
}

SdyEvents *
sdy_tree_get_events(void)
{
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  return &events;
}

static SdyWidget *
widget_new(const char *program, const char *path)
{
  SdyWidget *widget = g_new(SdyWidget, 1);

  *widget = (SdyWidget){ g_strdup(program), g_strdup(path), ATSPI_ROLE_INVALID, g_strdup(""),
                         g_ptr_array_new_with_free_func((GDestroyNotify) sdy_widget_free) };
  return widget;
}

void
sdy_widget_free(SdyWidget *widget)
{
  g_free(widget->program);
  g_free(widget->path);
  g_free(widget->name);
  g_ptr_array_unref(widget->children);
  g_free(widget);
}

/* `reply` is an answer to GetChildren, or NULL. */
static void
add_children(SdyWidget *widget, GVariant *reply)
{
  g_autoptr(GVariantIter) children = NULL;
  const char *program = NULL;
  const char *path = NULL;

  if (reply == NULL)
    return;
  g_variant_get(reply, "(a(so))", &children);
  while (g_variant_iter_next(children, "(&s&o)", &program, &path))
    g_ptr_array_add(widget->children, widget_new(program, path));
}

static SdyWidget *
read_with_children(const char *program, const char *path)
{
  g_autoptr(GVariant) reply = call(program, path, ACCESSIBLE, "GetChildren", NULL);
  SdyWidget *widget = widget_new(program, path);

  add_children(widget, reply);
  return widget;
}

int
sdy_tree_count_programs(void)
{
  g_autoptr(SdyWidget) desktop = read_with_children(REGISTRY, ROOT);

  return (int) desktop->children->len;
}

static SdyWidget *
read_last_child(const char *program, const char *path)
{
  g_autoptr(SdyWidget) parent = read_with_children(program, path);
  const guint count = parent->children->len;

  return count > 0 ? g_ptr_array_steal_index(parent->children, count - 1) : NULL;
}

SdyWidget *
sdy_tree_read_frame(void)
{
  g_autoptr(SdyWidget) program = read_last_child(REGISTRY, ROOT);

  return program != NULL ? read_last_child(program->program, program->path) : NULL;
}

static gboolean
is_control(const SdyWidget *widget)
{
  switch (widget->role) {
  case ATSPI_ROLE_CHECK_BOX:
  case ATSPI_ROLE_COMBO_BOX:
  case ATSPI_ROLE_ENTRY:
  case ATSPI_ROLE_PAGE_TAB:
  case ATSPI_ROLE_PUSH_BUTTON:
  case ATSPI_ROLE_RADIO_BUTTON:
  case ATSPI_ROLE_SPIN_BUTTON:
  case ATSPI_ROLE_TABLE_CELL:
  case ATSPI_ROLE_TEXT:
  case ATSPI_ROLE_TOGGLE_BUTTON:
    return TRUE;
  default:
    /* Switches, whose role is newer than the oldest headers. */
    return widget->role == ATSPI_ROLE_PUSH_BUTTON_MENU + 1;
  }
}

static void
ask(SdyWidget *widget, const char *interface, const char *method, GVariant *arguments,
    GAsyncReadyCallback answered)
{
  unanswered++;
  g_dbus_connection_call(bus, widget->program, widget->path, interface, method, arguments, NULL,
                         G_DBUS_CALL_FLAGS_NONE, TIMEOUT_MILLISECONDS, NULL, answered, widget);
}

static GVariant *
take_answer(GAsyncResult *result)
{
  unanswered--;
  return g_dbus_connection_call_finish(bus, result, NULL);
}

/* `reply` is an answer to Get, or NULL. */
static char *
dup_property(GVariant *reply)
{
  g_autoptr(GVariant) value = NULL;

  if (reply == NULL)
    return g_strdup("");
  g_variant_get(reply, "(v)", &value);
  return g_variant_dup_string(value, NULL);
}

static void
on_name(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GVariant) reply = take_answer(result);
  SdyWidget *widget = data;

  g_free(widget->name);
  widget->name = dup_property(reply);

  /* The first square's name has a line before it, which introduces the pond. */
  const char *own = widget->role == ATSPI_ROLE_TABLE_CELL ? strchr(widget->name, '\n') : NULL;
  if (own != NULL)
    memmove(widget->name, own + 1, strlen(own));
}

static void explore(SdyWidget *widget);

static void
on_children(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GVariant) reply = take_answer(result);
  SdyWidget *widget = data;

  add_children(widget, reply);
  for (guint i = 0; i < widget->children->len; i++)
    explore(widget->children->pdata[i]);
}

static void
on_role(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GVariant) reply = take_answer(result);
  SdyWidget *widget = data;
  guint32 role = 0;

  if (reply == NULL)
    return;
  g_variant_get(reply, "(u)", &role);
  g_hash_table_insert(roles, g_strdup(widget->path), g_memdup2(&role, sizeof role));
  explore(widget);
}

/* Like a screen reader, this passes over boxes' names and takes a control as a whole. */
static void
explore(SdyWidget *widget)
{
  const guint32 *role = g_hash_table_lookup(roles, widget->path);

  if (role == NULL) {
    ask(widget, ACCESSIBLE, "GetRole", NULL, on_role);
    return;
  }
  widget->role = *role;
  if (*role == ATSPI_ROLE_SCROLL_BAR || *role == ATSPI_ROLE_IMAGE)
    return;
  if (*role != ATSPI_ROLE_PANEL && *role != ATSPI_ROLE_FILLER)
    ask(widget, PROPERTIES, "Get", g_variant_new("(ss)", ACCESSIBLE, "Name"), on_name);
  if (*role != ATSPI_ROLE_LABEL && !is_control(widget))
    ask(widget, ACCESSIBLE, "GetChildren", NULL, on_children);
}

SdyWidget *
sdy_tree_read(void)
{
  SdyWidget *window = sdy_tree_read_frame();

  if (window != NULL)
    explore(window);
  while (unanswered > 0)
    g_main_context_iteration(NULL, TRUE);
  return window;
}

SdyRect
sdy_widget_get_extents(const SdyWidget *widget)
{
  g_autoptr(GVariant) reply = call(widget->program, widget->path, "org.a11y.atspi.Component",
                                   "GetExtents", g_variant_new("(u)", ATSPI_COORD_TYPE_WINDOW));
  SdyRect at = { 0 };

  if (reply != NULL)
    g_variant_get(reply, "((iiii))", &at.x, &at.y, &at.width, &at.height);
  return at;
}

char *
sdy_widget_dup_description(const SdyWidget *widget)
{
  g_autoptr(GVariant) reply = call(widget->program, widget->path, PROPERTIES, "Get",
                                   g_variant_new("(ss)", ACCESSIBLE, "Description"));

  return dup_property(reply);
}

static gboolean
has_state(const SdyWidget *widget, AtspiStateType state)
{
  g_autoptr(GVariant) reply = call(widget->program, widget->path, ACCESSIBLE, "GetState", NULL);
  g_autoptr(GVariant) words = reply != NULL ? g_variant_get_child_value(reply, 0) : NULL;
  guint32 bits = 0;

  if (words != NULL)
    g_variant_get_child(words, state / 32, "u", &bits);
  return (bits >> state % 32 & 1U) != 0;
}

static gboolean
matches(const SdyWidget *widget, SdyFind kind, const char *pattern)
{
  static const AtspiStateType states[] = {
    [SDY_FIND_CONTROL] = ATSPI_STATE_SENSITIVE,
    [SDY_FIND_FOCUSED] = ATSPI_STATE_FOCUSED,
    [SDY_FIND_CHECKED] = ATSPI_STATE_CHECKED,
  };

  return g_pattern_match_simple(pattern, widget->name) &&
         (kind == SDY_FIND_ANY || (is_control(widget) && has_state(widget, states[kind])));
}

const SdyWidget *
sdy_widget_find(const SdyWidget *top, SdyFind kind, const char *pattern)
{
  const SdyWidget *found = NULL;

  if (top == NULL || matches(top, kind, pattern))
    return top;
  for (guint i = 0; i < top->children->len && found == NULL; i++)
    found = sdy_widget_find(top->children->pdata[i], kind, pattern);
  return found;
}

static void
append_names(const SdyWidget *widget, GString *text)
{
  /* For want of a name, GTK 4.8 gives the name of the widget's type. */
  const gboolean named = widget->name[0] != '\0' &&
                         !g_regex_match_simple("^(Gtk|Adw|Sdy)[A-Z]\\w+$", widget->name, 0, 0);

  if (named || is_control(widget))
    g_string_append_printf(text, "%s%s\n", named ? "" : "(no name) ", widget->name);
  for (guint i = 0; i < widget->children->len; i++)
    append_names(widget->children->pdata[i], text);
}

char *
sdy_widget_list_names(const SdyWidget *top)
{
  GString *text = g_string_new(NULL);

  if (top != NULL)
    append_names(top, text);
  return g_string_free(text, FALSE);
}

char *
sdy_tree_read_title(void)
{
  g_autoptr(SdyWidget) window = sdy_tree_read_frame();
  g_autoptr(GVariant) reply = window != NULL
                                  ? call(window->program, window->path, PROPERTIES, "Get",
                                         g_variant_new("(ss)", ACCESSIBLE, "Name"))
                                  : NULL;
  g_autoptr(GVariant) name = NULL;

  if (reply != NULL)
    g_variant_get(reply, "(v)", &name);
  return name != NULL ? g_variant_dup_string(name, NULL) : g_strdup("");
}
