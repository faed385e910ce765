#include "sdy-transfers.h"

#include "sdy-receive.h"

#include <glib/gi18n.h>

/* A picture comes as bytes, so that it is decoded on another thread and within the limits. */
static const char *picture_types[] = { "image/png", "image/jpeg", "image/webp", "image/bmp",
                                       "image/gif", "image/tiff", NULL };

typedef struct {
  const SdyContext *context;
  GdkDrop *drop; /* NULL for the clipboard */
} Transfer;

static Transfer *
transfer_new(const SdyContext *context, GdkDrop *drop)
{
  return g_memdup2(&(Transfer){ context, drop != NULL ? g_object_ref(drop) : NULL },
                   sizeof(Transfer));
}

/* A move is never reported as done, so that its source keeps the file. On X11 a source may go by
 * the last status alone. */
static void
finish_drop(GdkDrop *drop, gboolean taken)
{
  const GdkDragAction action = taken ? gdk_drop_get_actions(drop) & GDK_ACTION_COPY : 0;

  gdk_drop_status(drop, action, action);
  gdk_drop_finish(drop, action);
}

static void
finish(Transfer *transfer, const GError *error)
{
  SdyNavigator *navigator = transfer->context->navigator;

  if (transfer->drop != NULL) {
    finish_drop(transfer->drop, error == NULL);
    if (error != NULL)
      sdy_navigator_tell(navigator, _("Cannot Take the Drop"), error->message);
    g_object_unref(transfer->drop);
  } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED) ||
             g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
    sdy_navigator_tell(navigator, _("Nothing to Paste"),
                       _("The clipboard holds no picture, text or file."));
  } else if (error != NULL) {
    sdy_navigator_tell(navigator, _("Cannot Paste"), error->message);
  }
  g_free(transfer);
}

static void
on_value_read(GObject *source, GAsyncResult *result, gpointer data)
{
  Transfer *transfer = data;
  g_autoptr(GError) error = NULL;
  const GValue *value =
      transfer->drop != NULL
          ? gdk_drop_read_value_finish(transfer->drop, result, &error)
          : gdk_clipboard_read_value_finish(GDK_CLIPBOARD(source), result, &error);

  if (value != NULL && G_VALUE_HOLDS_STRING(value)) {
    const char *text = g_value_get_string(value);

    sdy_receive_text(transfer->context, text != NULL ? text : "");
  } else if (value != NULL) {
    for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
      sdy_receive_file(transfer->context, link->data);
  }
  finish(transfer, error);
}

static void
on_picture_read(GObject *memory, GAsyncResult *result, gpointer data)
{
  Transfer *transfer = data;
  g_autoptr(GError) error = NULL;

  if (g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error) >= 0) {
    g_autoptr(GBytes) bytes = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));

    sdy_receive_picture(transfer->context, bytes);
  }
  finish(transfer, error);
}

static void
on_picture_opened(GObject *source, GAsyncResult *result, gpointer data)
{
  Transfer *transfer = data;
  g_autoptr(GError) error = NULL;
  const char *type = NULL;
  g_autoptr(GInputStream) stream =
      transfer->drop != NULL
          ? gdk_drop_read_finish(transfer->drop, result, &type, &error)
          : gdk_clipboard_read_finish(GDK_CLIPBOARD(source), result, &type, &error);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();

  if (stream == NULL)
    finish(transfer, error);
  else
    g_output_stream_splice_async(
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_picture_read, transfer);
}

/* A browser offers a picture with its address, and the picture is meant. A spreadsheet offers text
 * with a picture of it, and the text is meant. */
static GType
choose_type(GdkContentFormats *offered)
{
  g_autoptr(GdkContentFormats) formats =
      gdk_content_formats_union_deserialize_gtypes(gdk_content_formats_ref(offered));
  const gboolean has_files = gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST);
  const gboolean has_text = gdk_content_formats_contain_gtype(formats, G_TYPE_STRING);

  for (guint i = 0; picture_types[i] != NULL && (has_files || !has_text); i++) {
    if (gdk_content_formats_contain_mime_type(formats, picture_types[i]))
      return GDK_TYPE_TEXTURE;
  }
  if (has_files)
    return GDK_TYPE_FILE_LIST;
  return has_text ? G_TYPE_STRING : G_TYPE_INVALID;
}

void
sdy_receive_clipboard(const SdyContext *context)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard(sdy_navigator_get_parent(context->navigator));
  const GType type = choose_type(gdk_clipboard_get_formats(clipboard));
  g_autoptr(GError) unsuitable = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "");

  /* Another program's formats may not be known until it is asked. */
  if (type == G_TYPE_INVALID && gdk_clipboard_is_local(clipboard))
    finish(transfer_new(context, NULL), unsuitable);
  else if (type == GDK_TYPE_TEXTURE)
    gdk_clipboard_read_async(clipboard, picture_types, G_PRIORITY_DEFAULT, NULL, on_picture_opened,
                             transfer_new(context, NULL));
  else
    gdk_clipboard_read_value_async(clipboard, type != G_TYPE_INVALID ? type : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, NULL, on_value_read,
                                   transfer_new(context, NULL));
}

/* File managers often offer only a move, and leave the moving to the receiver. Text or a picture
 * that is moved would be removed by its source. */
static gboolean
can_take(GtkDropTargetAsync *target, GdkDrop *drop)
{
  const GType type = choose_type(gdk_drop_get_formats(drop));

  return type == GDK_TYPE_FILE_LIST ||
         (type != G_TYPE_INVALID && (gdk_drop_get_actions(drop) & GDK_ACTION_COPY));
}

static gboolean
on_drop(const SdyContext *context, GdkDrop *drop)
{
  const GType type = choose_type(gdk_drop_get_formats(drop));

  if (type == GDK_TYPE_TEXTURE)
    gdk_drop_read_async(drop, picture_types, G_PRIORITY_DEFAULT, NULL, on_picture_opened,
                        transfer_new(context, drop));
  else
    gdk_drop_read_value_async(drop, type, G_PRIORITY_DEFAULT, NULL, on_value_read,
                              transfer_new(context, drop));
  return TRUE;
}

void
sdy_receive_drops(const SdyContext *context)
{
  GtkDropTargetAsync *target = gtk_drop_target_async_new(NULL, GDK_ACTION_COPY | GDK_ACTION_MOVE);

  g_signal_connect(target, "accept", G_CALLBACK(can_take), NULL);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), (gpointer) context);
  gtk_widget_add_controller(sdy_navigator_get_parent(context->navigator),
                            GTK_EVENT_CONTROLLER(target));
}
