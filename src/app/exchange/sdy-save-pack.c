/* Exporting a pack as a level file, and writing it back to the file that it belongs with. */
#include "sdy-form.h"
#include "sdy-save-file.h"
#include "sdy-share.h"

#include <glib/gi18n.h>

/* A GRcBox, since a failed export passes to the question of what to do instead. */
typedef struct {
  SdyWindow *window;
  SdyPack *pack;
  GFile *file;
} Export;

static void export_to(SdyWindow *window, GFile *file, gpointer pack);

static void
export_clear(gpointer data)
{
  Export *export = data;

  g_object_unref(export->pack);
  g_object_unref(export->file);
}

static void
export_unref(gpointer export)
{
  g_rc_box_release_full(export, export_clear);
}

static void
on_failure_answered(gpointer data, const char *choice)
{
  const Export *export = data;

  if (g_str_equal(choice, "replace"))
    export_to(export->window, export->file, export->pack);
  else
    sdy_export_pack_as(export->window, export->pack);
}

/* The file that a pack remembers may be gone, and a sandbox may have lost its permission for it.
 * So there is always a way on. */
static void
tell_failure(Export *export, const GError *error)
{
  SdyAlert alert = { _("Cannot Export"),
                     error->message,
                     NULL,
                     { { "cancel", _("_Cancel") },
                       { "elsewhere", _("Save _As…"), SDY_CHOICE_SUGGESTED } } };

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    alert.heading = _("Replace the Changed File?");
    alert.choices[2] = (SdyChoice){ "replace", _("_Replace"), SDY_CHOICE_DESTRUCTIVE };
  }
  sdy_ask(export->window, &alert, on_failure_answered, g_rc_box_acquire(export), export_unref);
}

static void
on_exported(GObject *library, GAsyncResult *result, gpointer data)
{
  Export *export = data;
  g_autoptr(SdyWindow) window = export->window;
  g_autoptr(GError) error = NULL;
  const gboolean exported = sdy_library_export_finish(SDY_LIBRARY(library), result, &error);

  sdy_end_writing();
  if (!gtk_widget_get_visible(GTK_WIDGET(window))) {
    if (!exported)
      g_printerr("%s\n", error->message);
  } else if (exported) {
    sdy_tell_saved(window, export->file);
  } else {
    tell_failure(export, error);
  }
  export_unref(export);
}

/* The data for on_exported, which holds the window until then. */
static Export *
begin_export(SdyWindow *window, SdyPack *pack, GFile *file)
{
  Export *export = g_rc_box_new(Export);

  *export = (Export){ g_object_ref(window), g_object_ref(pack), g_object_ref(file) };
  sdy_begin_writing();
  return export;
}

static void
export_to(SdyWindow *window, GFile *file, gpointer pack)
{
  sdy_library_export_async(sdy_window_get_context(window)->library, pack, file, NULL, on_exported,
                           begin_export(window, pack, file));
}

void
sdy_export_pack_as(SdyWindow *window, SdyPack *pack)
{
  sdy_ask_where_to_save(window, sdy_pack_get_title(pack), SDY_PACK_SUFFIX, export_to,
                        g_object_ref(pack), g_object_unref);
}

void
sdy_write_pack_back(SdyWindow *window, SdyPack *pack)
{
  SdyLibrary *library = sdy_window_get_context(window)->library;
  g_autoptr(GFile) file = sdy_library_dup_location(library, pack);

  if (file == NULL)
    sdy_export_pack_as(window, pack);
  else
    sdy_library_write_back_async(library, pack, NULL, on_exported,
                                 begin_export(window, pack, file));
}
