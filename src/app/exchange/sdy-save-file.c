#include "sdy-save-file.h"

#include "sdy-compat.h"
#include "sdy-file-names.h"

#include <glib/gi18n.h>

typedef struct {
  SdyWindow *window;
  SdyPlaceChosen chosen;
  gpointer data;
  GDestroyNotify free_data;
} Question;

/* A GRcBox. */
typedef struct {
  SdyMakeBytes make;
  gpointer data;
  GDestroyNotify free_data;
  GFile *file;
  GError *error;
} Saving;

static void
on_file_chosen(GFile *file, gpointer data)
{
  g_autofree Question *question = data;

  if (file != NULL)
    question->chosen(question->window, file, question->data);
  question->free_data(question->data);
  g_object_unref(question->window);
}

void
sdy_ask_where_to_save(SdyWindow *window, const char *name, const char *suffix,
                      SdyPlaceChosen chosen, gpointer data, GDestroyNotify free_data)
{
  const Question question = { g_object_ref(window), chosen, data, free_data };
  g_autofree char *stem = sdy_file_name_for(name);
  g_autofree char *file_name = g_strconcat(stem, suffix, NULL);

  sdy_choose_file(GTK_WIDGET(window), _("Save As"), file_name, on_file_chosen,
                  g_memdup2(&question, sizeof question));
}

void
sdy_begin_writing(void)
{
  g_application_hold(g_application_get_default());
  g_application_mark_busy(g_application_get_default());
}

void
sdy_end_writing(void)
{
  g_application_unmark_busy(g_application_get_default());
  g_application_release(g_application_get_default());
}

static void
saving_clear(gpointer data)
{
  Saving *saving = data;

  if (saving->file != NULL)
    sdy_end_writing();

  saving->free_data(saving->data);
  g_clear_object(&saving->file);
  g_clear_error(&saving->error);
}

static void
saving_unref(gpointer saving)
{
  g_rc_box_release_full(saving, saving_clear);
}

static void
write_file(SdyChore *chore, gpointer data)
{
  Saving *saving = data;
  g_autoptr(GBytes) bytes = saving->make(chore, saving->data, &saving->error);

  if (bytes != NULL && !g_cancellable_is_cancelled(sdy_chore_get_cancellable(chore)))
    g_file_replace_contents(saving->file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                            NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, &saving->error);
}

static void
on_written(SdyWindow *window, gpointer data)
{
  const Saving *saving = data;

  if (saving->error != NULL)
    sdy_window_tell(window, _("Cannot Save"), saving->error->message);
  else
    sdy_window_toast(window, _("Saved"));
}

static void
start_saving(SdyWindow *window, GFile *file, gpointer data)
{
  static const SdyChoreKind kind = { write_file, on_written, saving_unref };
  Saving *saving = data;

  saving->file = g_object_ref(file);
  sdy_begin_writing();
  sdy_chore_start(window, _("Saving…"), &kind, g_rc_box_acquire(saving));
}

void
sdy_save_as(SdyWindow *window, const char *name, const char *suffix, SdyMakeBytes make,
            gpointer data, GDestroyNotify free_data)
{
  Saving *saving = g_rc_box_new0(Saving);

  *saving = (Saving){ make, data, free_data };
  sdy_ask_where_to_save(window, name, suffix, start_saving, saving, saving_unref);
}
