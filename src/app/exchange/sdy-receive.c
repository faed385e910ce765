#include "sdy-receive.h"

#include "sdy-compat.h"
#include "sdy-file-names.h"
#include "sdy-imported.h"
#include "sdy-level-fingerprint.h"
#include "sdy-slow-work.h"

#include <glib/gi18n.h>

typedef struct {
  GFile *file; /* or else */
  GBytes *text;
  guint ticket;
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
on_progress(double fraction, gpointer work)
{
  sdy_slow_work_set_fraction(work, fraction);
}

static void
read_levels(SdySlowWork *work, gpointer data)
{
  const SdyImportOptions options = { .progress = on_progress, .progress_data = work };
  Reading *reading = data;

  if (reading->file != NULL)
    reading->import = sdy_import_file(reading->file, &options, sdy_slow_work_get_cancellable(work),
                                      &reading->error);
  else
    reading->import = sdy_import_bytes(reading->text, &options, sdy_slow_work_get_cancellable(work),
                                       &reading->error);
  if (reading->import != NULL)
    sdy_pack_prepare_fingerprints(reading->import->pack);
}

static void
on_read(const SdyContext *context, gpointer data)
{
  Reading *reading = data;

  if (reading->import != NULL) {
    sdy_take_in_import(context, g_steal_pointer(&reading->import), reading->file,
                       sdy_navigator_is_latest(context->navigator, reading->ticket));
    return;
  }

  g_autofree char *name = reading->file != NULL ? sdy_shown_name_of_file(reading->file) : NULL;
  g_autofree char *heading = name != NULL ? g_strdup_printf(_("Cannot Open “%s”"), name)
                                          : g_strdup(_("Cannot Read That Text"));
  sdy_navigator_tell(context->navigator, heading, reading->error->message);
}

static void
start_reading(const SdyContext *context, Reading *reading)
{
  static const SdySlowWorkKind kind = { read_levels, on_read, reading_free };

  reading->ticket = sdy_navigator_take_ticket(context->navigator);
  sdy_slow_work_start(context, _("Reading Levels…"), &kind, g_memdup2(reading, sizeof *reading));
}

void
sdy_receive_file(const SdyContext *context, GFile *file)
{
  g_autofree char *uri = g_file_get_uri(file);

  /* A link, dropped or on the command line, is the pond itself and not a place to fetch it from. */
  if (g_str_has_prefix(uri, "http"))
    sdy_receive_text(context, uri);
  else
    start_reading(context, &(Reading){ .file = g_object_ref(file) });
}

void
sdy_receive_text(const SdyContext *context, const char *text)
{
  start_reading(context, &(Reading){ .text = g_bytes_new(text, strlen(text)) });
}

static void
on_file_chosen(GFile *file, const GError *error, gpointer data)
{
  const SdyContext *context = data;

  if (file != NULL)
    sdy_receive_file(context, file);
  else if (error != NULL)
    sdy_navigator_tell(context->navigator, _("Cannot Choose a File"), error->message);
}

void
sdy_receive_chosen_file(const SdyContext *context)
{
  sdy_choose_file(sdy_navigator_get_parent(context->navigator), _("Open Levels"), NULL,
                  on_file_chosen, (gpointer) context);
}

static gboolean
receive_value(const SdyContext *context, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING(value)) {
    sdy_receive_text(context, g_value_get_string(value) != NULL ? g_value_get_string(value) : "");
    return TRUE;
  }
  for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
    sdy_receive_file(context, link->data);
  return TRUE;
}

static void
on_clipboard_read(GObject *source, GAsyncResult *result, gpointer data)
{
  const SdyContext *context = data;
  g_autoptr(GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(source), result, &error);

  if (value != NULL)
    receive_value(context, value);
  else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED) ||
           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    sdy_navigator_tell(context->navigator, _("Nothing to Paste"),
                       _("The clipboard holds no text or file."));
  else
    sdy_navigator_tell(context->navigator, _("Cannot Paste"), error->message);
}

void
sdy_receive_clipboard(const SdyContext *context)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(sdy_navigator_get_parent(context->navigator));
  const GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
  const GType wanted = gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST)
                           ? GDK_TYPE_FILE_LIST
                           : G_TYPE_STRING;

  if (!gdk_content_formats_contain_gtype(formats, wanted) &&
      gdk_content_formats_contain_gtype(formats, GDK_TYPE_TEXTURE))
    sdy_navigator_tell(
        context->navigator, _("Nothing to Paste"),
        _("The clipboard holds a picture. Copy the pond as letters, a link or a code instead."));
  else
    gdk_clipboard_read_value_async(clipboard, wanted, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                   (gpointer) context);
}

void
sdy_receive_drops(const SdyContext *context)
{
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes(target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(receive_value), (gpointer) context);
  gtk_widget_add_controller(sdy_navigator_get_parent(context->navigator),
                            GTK_EVENT_CONTROLLER(target));
}
