#include "sdy-receive.h"

#include "sdy-arrival.h"
#include "sdy-chore.h"
#include "sdy-compat.h"
#include "sdy-file-names.h"
#include "sdy-level-fingerprint.h"

#include <glib/gi18n.h>

typedef struct {
  GFile *file; /* or else */
  GBytes *text;
  SdyImport *import;
  GError *error;
} Reading;

static void
reading_free(gpointer data)
{
  Reading *reading = data;

  g_clear_object(&reading->file);
  g_clear_pointer(&reading->text, g_bytes_unref);
  g_clear_pointer(&reading->import, sdy_import_free);
  g_clear_error(&reading->error);
  g_free(reading);
}

static void
on_progress(double fraction, gpointer chore)
{
  sdy_chore_set_fraction(chore, fraction);
}

static void
read_levels(SdyChore *chore, gpointer data)
{
  const SdyImportOptions options = { .progress = on_progress, .progress_data = chore };
  Reading *reading = data;

  if (reading->file != NULL)
    reading->import =
        sdy_import_file(reading->file, &options, sdy_chore_get_cancellable(chore), &reading->error);
  else
    reading->import = sdy_import_bytes(reading->text, &options, sdy_chore_get_cancellable(chore),
                                       &reading->error);
  if (reading->import != NULL)
    sdy_pack_prepare_fingerprints(reading->import->pack);
}

static void
on_read(SdyWindow *window, gpointer data)
{
  Reading *reading = data;

  if (reading->import != NULL) {
    sdy_welcome_import(window, g_steal_pointer(&reading->import), reading->file);
    return;
  }

  g_autofree char *name = reading->file != NULL ? sdy_shown_name_of_file(reading->file) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf(_("Cannot Open “%s”"), name)
                                          : g_strdup(_("Cannot Read That Text"));
  sdy_window_tell(window, heading, reading->error->message);
}

static void
start_reading(SdyWindow *window, const Reading *reading)
{
  static const SdyChoreKind kind = { read_levels, on_read, reading_free };

  sdy_chore_start(window, _("Reading Levels…"), &kind, g_memdup2(reading, sizeof *reading));
}

void
sdy_receive_file(SdyWindow *window, GFile *file)
{
  g_autofree char *uri = g_file_get_uri(file);

  /* A link, dropped or on the command line, is the pond itself and not a place to fetch it from. */
  if (g_str_has_prefix(uri, "http"))
    sdy_receive_text(window, uri);
  else
    start_reading(window, &(Reading){ .file = g_object_ref(file) });
}

void
sdy_receive_text(SdyWindow *window, const char *text)
{
  start_reading(window, &(Reading){ .text = g_bytes_new(text, strlen(text)) });
}

static void
on_file_chosen(GFile *file, gpointer data)
{
  g_autoptr(SdyWindow) window = data;

  if (file != NULL)
    sdy_receive_file(window, file);
}

void
sdy_receive_chosen_file(SdyWindow *window)
{
  sdy_choose_file(GTK_WIDGET(window), _("Open Levels"), NULL, on_file_chosen, g_object_ref(window));
}

static gboolean
receive_value(SdyWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING(value)) {
    sdy_receive_text(window, g_value_get_string(value) != NULL ? g_value_get_string(value) : "");
    return TRUE;
  }
  for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
    sdy_receive_file(window, link->data);
  return TRUE;
}

static void
on_clipboard_read(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(SdyWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(source), result, NULL);

  if (value != NULL)
    receive_value(window, value);
  else
    sdy_window_tell(window, _("Nothing to Paste"), _("The clipboard holds no text or file."));
}

void
sdy_receive_clipboard(SdyWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
  const GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
  const GType wanted = gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST)
                           ? GDK_TYPE_FILE_LIST
                           : G_TYPE_STRING;

  if (!gdk_content_formats_contain_gtype(formats, wanted) &&
      gdk_content_formats_contain_gtype(formats, GDK_TYPE_TEXTURE))
    sdy_window_tell(
        window, _("Nothing to Paste"),
        _("The clipboard holds a picture. Copy the pond as letters, a link or a code instead."));
  else
    gdk_clipboard_read_value_async(clipboard, wanted, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                   g_object_ref(window));
}

void
sdy_receive_drops(SdyWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes(target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(receive_value), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
