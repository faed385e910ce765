#include "sdy-latin-keys.h"

static gboolean
is_ascii_letter(guint keyval)
{
  return keyval < 128 && g_ascii_isalpha((char) keyval);
}

static gboolean
is_latin_layout(GdkDisplay *display, int layout)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int count = 0;

  gdk_display_map_keyval(display, GDK_KEY_a, &keys, &count);
  for (int i = 0; i < count; i++) {
    if (keys[i].group == layout && keys[i].level == 0)
      return TRUE;
  }
  return FALSE;
}

/* X11 and Wayland both number the keys as Linux does. 0 for a key that types nothing. */
static guint
get_us_key(guint keycode, gboolean shifted)
{
  static const struct {
    guint first_keycode;
    const char *typed[2];
  } rows[] = {
    { 10, { "1234567890-=", "!@#$%^&*()_+" } },
    { 24, { "qwertyuiop[]", "QWERTYUIOP{}" } },
    { 38, { "asdfghjkl;'`", "ASDFGHJKL:\"~" } },
    { 51, { "\\zxcvbnm,./", "|ZXCVBNM<>?" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    const char *typed = rows[i].typed[shifted];

    if (keycode >= rows[i].first_keycode && keycode < rows[i].first_keycode + strlen(typed))
      return (guint) typed[keycode - rows[i].first_keycode];
  }
  return 0;
}

static guint
get_key_in_latin_layout(GdkDisplay *display, guint keycode, gboolean shifted)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  gdk_display_map_keycode(display, keycode, &keys, &keyvals, &count);
  for (int i = 0; i < count; i++) {
    if (keys[i].level == shifted && is_latin_layout(display, keys[i].group))
      return keyvals[i];
  }
  return get_us_key(keycode, shifted);
}

guint
sdy_get_latin_key(GtkEventController *keys, guint keyval)
{
  GdkEvent *event = gtk_event_controller_get_current_event(keys);

  if (event == NULL || is_ascii_letter(keyval) ||
      is_latin_layout(gdk_event_get_display(event), (int) gdk_key_event_get_layout(event)))
    return keyval;

  const guint keycode = gdk_key_event_get_keycode(event);
  const gboolean shifted = (gdk_event_get_modifier_state(event) & GDK_SHIFT_MASK) != 0;
  if (get_us_key(keycode, FALSE) == 0)
    return keyval;

  /* The layout's own digits and punctuation stand, but not where they displace a letter. */
  const guint latin = get_key_in_latin_layout(gdk_event_get_display(event), keycode, shifted);
  return keyval >= 128 || is_ascii_letter(latin) ? latin : keyval;
}

typedef struct {
  GtkWidget *top;
  guint keyval; /* Latin, in lower case */
  GdkModifierType modifiers;
} Press;

static gboolean
is_triggered(GtkShortcutTrigger *trigger, const Press *press)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER(trigger))
    return is_triggered(gtk_alternative_trigger_get_first(GTK_ALTERNATIVE_TRIGGER(trigger)),
                        press) ||
           is_triggered(gtk_alternative_trigger_get_second(GTK_ALTERNATIVE_TRIGGER(trigger)),
                        press);
  if (GTK_IS_MNEMONIC_TRIGGER(trigger))
    return gtk_mnemonic_trigger_get_keyval(GTK_MNEMONIC_TRIGGER(trigger)) == press->keyval &&
           press->modifiers == (GTK_IS_POPOVER(press->top) ? 0 : GDK_ALT_MASK);
  if (!GTK_IS_KEYVAL_TRIGGER(trigger))
    return FALSE;

  /* In Ctrl+?, Shift only types the question mark. */
  const GdkModifierType ignored = is_ascii_letter(press->keyval) ? 0 : GDK_SHIFT_MASK;
  return gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == press->keyval &&
         (gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) & ~ignored) ==
             (press->modifiers & ~ignored);
}

static gboolean
run_shortcut_in(GListModel *shortcuts, GtkWidget *widget, const Press *press)
{
  for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
    g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);

    if (is_triggered(gtk_shortcut_get_trigger(shortcut), press) &&
        gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                     GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                     gtk_shortcut_get_arguments(shortcut)))
      return TRUE;
  }
  return FALSE;
}

/* A shortcut manager's controllers are left out: they only repeat those of the widgets under it. */
static gboolean
is_in_reach(GtkEventController *controller, GtkWidget *widget, const Press *press)
{
  const char *name = gtk_event_controller_get_name(controller);

  return GTK_IS_SHORTCUT_CONTROLLER(controller) &&
         (name == NULL || !g_str_has_prefix(name, "gtk-shortcut-manager")) &&
         (gtk_shortcut_controller_get_scope(GTK_SHORTCUT_CONTROLLER(controller)) !=
              GTK_SHORTCUT_SCOPE_LOCAL ||
          widget == press->top ||
          (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN));
}

/* The innermost widget comes first, as it does in GTK. What a dialog covers cannot take the focus.
 */
static gboolean
run_shortcut_under(GtkWidget *widget, const Press *press)
{
  if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
      !gtk_widget_get_can_focus(widget))
    return FALSE;

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    if (run_shortcut_under(child, press))
      return TRUE;
  }

  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

    if (is_in_reach(GTK_EVENT_CONTROLLER(controller), widget, press) &&
        run_shortcut_in(G_LIST_MODEL(controller), widget, press))
      return TRUE;
  }
  return FALSE;
}

/* GTK tries another layout only if one is installed, and never for a mnemonic or with Shift. */
static gboolean
on_key_pressed(GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state)
{
  const guint latin = sdy_get_latin_key(keys, keyval);
  const Press press = { gtk_event_controller_get_widget(keys), gdk_keyval_to_lower(latin),
                        state & gtk_accelerator_get_default_mod_mask() };

  return latin != keyval && run_shortcut_under(press.top, &press);
}

void
sdy_use_latin_shortcuts(GtkWidget *top)
{
  GtkEventController *keys = gtk_event_controller_key_new();

  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), NULL);
  gtk_widget_add_controller(top, keys);
}
