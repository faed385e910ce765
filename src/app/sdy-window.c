#include "sdy-window.h"

#include "sdy-compat.h"
#include "sdy-dialogs.h"
#include "sdy-editor-view.h"
#include "sdy-home.h"
#include "sdy-pack-commands.h"
#include "sdy-play-view.h"
#include "sdy-receive.h"
#include "sdy-save-banner.h"
#include "sdy-share.h"
#include "sdy-ui.h"

#include <glib/gi18n.h>

enum {
  NARROW_WIDTH = 480
};

struct _SdyWindow {
  AdwApplicationWindow parent_instance;
  const SdyContext *context;
  gboolean narrow;
  AdwToastOverlay *toasts;
  AdwToast *plain_toast; /* weak */
  GtkStack *pages;
  SdyHome *home;
  /* These two are built when first needed, to keep the start quick. */
  SdyPlayView *play_view;
  SdyEditorView *editor_view;
};

G_DEFINE_FINAL_TYPE(SdyWindow, sdy_window, ADW_TYPE_APPLICATION_WINDOW)

SdyWindow *
sdy_window_of(gpointer widget)
{
  return SDY_WINDOW(gtk_widget_get_root(widget));
}

const SdyContext *
sdy_window_get_context(SdyWindow *self)
{
  return self->context;
}

static gboolean
is_showing(SdyWindow *self, gpointer page)
{
  return gtk_stack_get_visible_child(self->pages) == page;
}

void
sdy_window_dismiss_toast(SdyWindow *self)
{
  if (self->plain_toast != NULL)
    adw_toast_dismiss(self->plain_toast);
}

static void
show_page(SdyWindow *self, gpointer page)
{
  sdy_window_dismiss_toast(self);
  if (gtk_widget_get_parent(page) == NULL)
    gtk_stack_add_child(self->pages, page);
  gtk_stack_set_visible_child(self->pages, page);
  if (page != self->home)
    gtk_widget_grab_focus(page);
}

void
sdy_window_show_pack(SdyWindow *self, SdyPack *pack)
{
  show_page(self, self->home);
  sdy_home_show_pack(self->home, pack);
}

static SdyPlayView *
get_play_view(SdyWindow *self)
{
  if (self->play_view == NULL)
    self->play_view = sdy_play_view_new(self->context);
  return self->play_view;
}

void
sdy_window_play(SdyWindow *self, SdyPack *pack, SdyLevel *level)
{
  sdy_play_view_play(get_play_view(self), pack, level);
  show_page(self, self->play_view);
}

void
sdy_window_play_loose(SdyWindow *self, SdyLevel *level, const GDate *day)
{
  g_autoptr(SdyLevel) held = g_object_ref(level);

  sdy_progress_keep_loose(self->context->progress, held, day);
  sdy_window_play(self, NULL, held);
}

void
sdy_window_test_play(SdyWindow *self, SdyLevel *level)
{
  sdy_play_view_test(get_play_view(self), level);
  show_page(self, self->play_view);
}

void
sdy_window_edit(SdyWindow *self, SdyPack *pack, SdyLevel *level)
{
  if (self->editor_view == NULL)
    self->editor_view = sdy_editor_view_new(self->context);
  sdy_editor_view_edit(self->editor_view, pack, level);
  show_page(self, self->editor_view);
}

/* Its title is remembered, since the usual one changes with the language. */
static SdyPack *
get_own_pack(const SdyContext *context)
{
  /* Translators: the title of the pack that new levels go into. */
  const char *usual = _("My Ponds");
  g_autofree char *remembered = g_settings_get_string(context->settings, "own-pack");
  SdyPack *pack = sdy_library_find_pack(context->library, remembered);

  if (pack == NULL)
    pack = sdy_library_find_pack(context->library, usual);
  if (pack == NULL)
    pack = sdy_library_create_pack(context->library, usual, NULL);
  g_settings_set_string(context->settings, "own-pack", sdy_pack_get_title(pack));
  return pack;
}

void
sdy_window_edit_copy(SdyWindow *self, SdyPack *pack, SdyLevel *level)
{
  g_autoptr(SdyLevel) draft = sdy_level_with_draft(level, TRUE);

  if (pack == NULL)
    pack = get_own_pack(self->context);
  sdy_window_edit(self, pack,
                  sdy_library_insert_level(self->context->library, pack, G_MAXUINT, draft));
  sdy_home_show_design(self->home);
}

gboolean
sdy_window_paste_into_editor(SdyWindow *self, const SdyPond *pond)
{
  if (!is_showing(self, self->editor_view))
    return FALSE;

  sdy_editor_replace_pond(sdy_editor_view_get_editor(self->editor_view), pond);
  return TRUE;
}

static AdwToast *
add_toast(SdyWindow *self, const char *text, const char *button)
{
  g_autofree char *markup = g_markup_escape_text(text, -1);
  AdwToast *toast =
      g_object_new(ADW_TYPE_TOAST, "title", markup, "button-label", button, "timeout",
                   button != NULL ? 10 : 4, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);

  /* Plain news does not queue up behind newer news; an Undo does. */
  sdy_window_dismiss_toast(self);
  g_set_weak_pointer(&self->plain_toast, button == NULL ? toast : NULL);
  adw_toast_overlay_add_toast(self->toasts, toast);
  return toast;
}

static void
forget_toast(SdyWindow *self, AdwToast *toast)
{
  if (self->plain_toast == toast)
    g_clear_weak_pointer(&self->plain_toast);
}

void
sdy_window_toast(SdyWindow *self, const char *text)
{
  g_signal_connect_object(add_toast(self, text, NULL), "dismissed", G_CALLBACK(forget_toast), self,
                          G_CONNECT_SWAPPED);
}

AdwToast *
sdy_window_toast_undo(SdyWindow *self, const char *text)
{
  return add_toast(self, text, _("Undo"));
}

void
sdy_window_tell(SdyWindow *self, const char *heading, const char *body)
{
  sdy_dialog_present(
      sdy_alert_new(&(SdyAlert){ heading, body, NULL, { { "close", _("_Close") } } }),
      GTK_WIDGET(self));
}

static void
go_back(SdyWindow *self)
{
  if (is_showing(self, self->home))
    sdy_home_go_back(self->home);
  else if (is_showing(self, self->play_view) && sdy_play_view_is_testing(self->play_view))
    show_page(self, self->editor_view);
  else
    show_page(self, self->home);
}

static void
new_pond(SdyWindow *self)
{
  sdy_show_new_pond(self, SDY_PURPOSE_PLAY, NULL);
}

static void
new_level(SdyWindow *self)
{
  sdy_show_new_pond(self, SDY_PURPOSE_DESIGN, NULL);
}

static void
print_batch(SdyWindow *self)
{
  sdy_show_new_pond(self, SDY_PURPOSE_PRINT, NULL);
}

static void
new_pack(SdyWindow *self)
{
  show_page(self, self->home);
  sdy_home_show_design(self->home);
  sdy_ask_for_new_pack(self);
}

static void
export_unsaved(SdyWindow *self)
{
  SdyPack *pack = sdy_library_get_failed_pack(self->context->library);

  if (pack != NULL)
    sdy_export_pack_as(self, pack);
}

static void
retry_saving(SdyWindow *self)
{
  sdy_library_retry(self->context->library);
}

static void
on_notice(SdyWindow *self, const char *sentence)
{
  sdy_window_tell(self, _("About Your Saved Work"), sentence);
}

static void
on_close_answered(SdyWindow *self, const char *response)
{
  if (g_str_equal(response, "export"))
    export_unsaved(self);
  else if (g_str_equal(response, "discard"))
    g_application_quit(g_application_get_default());
}

static gboolean
sdy_window_close_request(GtkWindow *window)
{
  SdyWindow *self = SDY_WINDOW(window);
  SdyLibrary *library = self->context->library;
  int width, height;

  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(self->context->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(self->context->settings, "window-maximized",
                         gtk_window_is_maximized(window));
  if (sdy_library_flush(library))
    return GTK_WINDOW_CLASS(sdy_window_parent_class)->close_request(window);

  GtkWidget *alert = sdy_alert_new(
      &(SdyAlert){ _("Some Work Is Not Saved"),
                   sdy_library_get_save_error(library, sdy_library_get_failed_pack(library)),
                   NULL,
                   { { "cancel", _("_Cancel") },
                     { "discard", _("_Quit Anyway"), SDY_CHOICE_DESTRUCTIVE },
                     { "export", _("_Export…"), SDY_CHOICE_SUGGESTED } } });
  g_signal_connect_swapped(alert, "response", G_CALLBACK(on_close_answered), self);
  sdy_dialog_present(alert, GTK_WIDGET(self));
  return GDK_EVENT_STOP;
}

/* Shortcuts must not reach the pages under a dialog. */
static void
update_actions(SdyWindow *self)
{
  static const char *const actions[] = { "win.new-pond", "win.new-level", "win.open", "win.paste" };

  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i], !sdy_window_is_covered(self));
}

/* A narrow window has smaller headings, and room in its header bar for the close button only. */
static void
fit_width(SdyWindow *self)
{
  GtkSettings *settings = gtk_widget_get_settings(GTK_WIDGET(self));
  g_autofree char *layout = NULL;
  int width, height; /* GTK 4.8 writes through a NULL height */

  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  if (self->narrow == (width < NARROW_WIDTH))
    return;

  self->narrow = !self->narrow;
  sdy_set_css_class(GTK_WIDGET(self), "narrow", self->narrow);
  gtk_settings_reset_property(settings, "gtk-decoration-layout");
  g_object_get(settings, "gtk-decoration-layout", &layout, NULL);

  const char *close = layout != NULL ? strstr(layout, "close") : NULL;
  if (self->narrow && close != NULL)
    g_object_set(settings, "gtk-decoration-layout",
                 strchr(close, ':') != NULL ? "close:" : ":close", NULL);
}

static void
sdy_window_dispose(GObject *object)
{
  g_clear_weak_pointer(&SDY_WINDOW(object)->plain_toast);
  G_OBJECT_CLASS(sdy_window_parent_class)->dispose(object);
}

static void
sdy_window_class_init(SdyWindowClass *klass)
{
  static const SdyAction actions[] = {
    SDY_ACTION("win.back", go_back),
    SDY_ACTION("win.new-pond", new_pond),
    SDY_ACTION("win.new-level", new_level),
    SDY_ACTION("win.new-pack", new_pack),
    SDY_ACTION("win.print-batch", print_batch),
    SDY_ACTION("win.open", sdy_receive_chosen_file),
    SDY_ACTION("win.paste", sdy_receive_clipboard),
    SDY_ACTION("win.export-unsaved", export_unsaved),
    SDY_ACTION("win.retry-saving", retry_saving),
    { NULL },
  };

  G_OBJECT_CLASS(klass)->dispose = sdy_window_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = sdy_window_close_request;
  sdy_install_actions(GTK_WIDGET_CLASS(klass), actions);
}

static void
sdy_window_init(SdyWindow *self)
{
  static const SdyShortcut shortcuts[] = {
    { "<Alt>Left|Back", "win.back" },
    { "<Control>n", "win.new-pond" },
    { "<Control><Shift>n", "win.new-level" },
    { "<Control>o", "win.open" },
    { "<Control>v", "win.paste" },
    { "<Control>w", "window.close" },
    { NULL },
  };

  sdy_add_shortcuts(GTK_WIDGET(self), shortcuts);
  sdy_receive_drops(self);
  g_signal_connect(self, "notify::default-width", G_CALLBACK(fit_width), NULL);
  g_signal_connect(self, "notify::visible-dialog", G_CALLBACK(update_actions), NULL);
  gtk_widget_set_size_request(GTK_WIDGET(self), 340, 400);
}

SdyWindow *
sdy_window_new(GtkApplication *application, const SdyContext *context)
{
  SdyWindow *self = g_object_new(
      SDY_TYPE_WINDOW, "application", application, "title", "SoDuckYou", "icon-name", SDY_APP_ID,
      "maximized", g_settings_get_boolean(context->settings, "window-maximized"), NULL);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  int width, height;

  g_settings_get(context->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(width, 360, 8192), CLAMP(height, 400, 8192));

  self->context = context;
  self->home = sdy_home_new(context);
  self->pages = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->pages, "vexpand", TRUE, NULL);
  gtk_stack_add_child(self->pages, GTK_WIDGET(self->home));
  gtk_box_append(GTK_BOX(content), GTK_WIDGET(self->toasts));
  gtk_box_append(GTK_BOX(content), sdy_save_banner_new(context->library));
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), content);
  g_signal_connect_object(context->progress, "notice", G_CALLBACK(on_notice), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(context->library, "notice", G_CALLBACK(on_notice), self,
                          G_CONNECT_SWAPPED);
  return self;
}
