#include "sdy-save-pack.h"

#include "sdy-form.h"
#include "sdy-load-levels.h"
#include "sdy-save-file.h"

#include <glib/gi18n.h>

/* A GRcBox, since a failed export passes to the question of what to do instead. */
typedef struct {
  const SdyContext *context;
  SdyPack *pack;
  GFile *file;
  gboolean is_copy;  /* otherwise the file becomes the pack's own */
  GtkWidget *parent; /* held while the file is written, and the context with it */
} Export;

static void ask_where(const SdyContext *context, SdyPack *pack, gboolean is_copy);
static void on_exported(gpointer data, const GError *error);

static void
export_clear(gpointer data)
{
  Export *export = data;

  g_object_unref(export->pack);
  g_clear_object(&export->file);
}

static void
export_unref(gpointer export)
{
  g_rc_box_release_full(export, export_clear);
}

static Export *
export_new(const SdyContext *context, SdyPack *pack, gboolean is_copy)
{
  Export *export = g_rc_box_new(Export);

  *export = (Export){ context, g_object_ref(pack), NULL, is_copy };
  return export;
}

/* The data for on_exported. */
static Export *
begin_export(Export *export, GFile *file)
{
  g_set_object(&export->file, file);
  g_set_object(&export->parent, sdy_navigator_get_parent(export->context->navigator));
  sdy_begin_writing();
  return g_rc_box_acquire(export);
}

static void
export_to(const SdyContext *context, GFile *file, gpointer data)
{
  Export *export = begin_export(data, file);

  sdy_library_save_to_file(context->library, export->pack, file,
                           export->is_copy ? SDY_SAVE_COPY : SDY_SAVE_AS, on_exported, export);
}

static void
on_failure_answered(gpointer data, const char *choice)
{
  Export *export = data;

  if (g_str_equal(choice, "replace"))
    export_to(export->context, export->file, export);
  else
    ask_where(export->context, export->pack, export->is_copy);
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
  } else if (g_error_matches(error, SDY_FORMAT_ERROR, SDY_FORMAT_ERROR_CANNOT_CARRY)) {
    alert.heading = _("Rewrite the File?");
    alert.choices[2] = (SdyChoice){ "replace", _("_Rewrite"), SDY_CHOICE_DESTRUCTIVE };
  }
  sdy_ask(sdy_navigator_get_parent(export->context->navigator), &alert, on_failure_answered,
          g_rc_box_acquire(export), export_unref);
}

static const char *
say_if_unplayable(SdyPack *pack)
{
  g_autoptr(GPtrArray) playable = sdy_load_levels(pack, SDY_ANY_SIZE);

  if (playable->len > 0)
    return NULL;
  if (sdy_pack_get_n_levels(pack) == 0)
    return _("Nobody can play it yet, because it has no levels.");
  return _(
      "Nobody can play it yet, because it holds only drafts. Publish a level to let others play it.");
}

static void
on_exported(gpointer data, const GError *error)
{
  Export *export = data;
  g_autoptr(GtkWidget) parent = g_steal_pointer(&export->parent);

  sdy_end_writing();
  if (parent == NULL || !gtk_widget_get_visible(parent)) {
    if (error != NULL)
      g_printerr("%s\n", error->message);
  } else if (error == NULL) {
    sdy_tell_saved(export->context, export->file,
                   export->is_copy ? say_if_unplayable(export->pack) : NULL);
  } else {
    tell_failure(export, error);
  }
  export_unref(export);
}

static void
ask_where(const SdyContext *context, SdyPack *pack, gboolean is_copy)
{
  sdy_ask_where_to_save(context, sdy_navigator_get_parent(context->navigator),
                        sdy_pack_get_title(pack), SDY_PACK_SUFFIX, export_to,
                        export_new(context, pack, is_copy), export_unref);
}

void
sdy_export_pack_as(const SdyContext *context, SdyPack *pack)
{
  ask_where(context, pack, TRUE);
}

void
sdy_write_pack_back(const SdyContext *context, SdyPack *pack)
{
  g_autoptr(GFile) file = sdy_library_dup_location(context->library, pack);

  if (file == NULL) {
    ask_where(context, pack, FALSE);
    return;
  }

  Export *export = export_new(context, pack, FALSE);
  sdy_library_save_to_file(context->library, pack, file, SDY_SAVE_BACK, on_exported,
                           begin_export(export, file));
  export_unref(export);
}
