#include "sdy-save-file.h"

#include "sdy-compat.h"
#include "sdy-disk.h"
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
  char *failure; /* a sentence */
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
  g_free(saving->failure);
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
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = saving->make(chore, saving->data, &error);
  g_autofree char *name = sdy_shown_name_of_file(saving->file);

  if (bytes == NULL)
    saving->failure = g_strdup(error->message);
  else if (!g_cancellable_is_cancelled(sdy_chore_get_cancellable(chore)) &&
           !sdy_disk_export(saving->file, bytes, &error))
    saving->failure = g_strdup_printf(_("“%s” could not be written: %s"), name, error->message);
}

void
sdy_tell_saved(SdyWindow *window, GFile *file)
{
  g_autofree char *name = sdy_shown_name_of_file(file);
  /* Translators: %s is a file's name. */
  g_autofree char *text = g_strdup_printf(_("Saved to “%s”"), name);

  sdy_window_toast(window, text);
}

static void
on_written(SdyWindow *window, gpointer data)
{
  const Saving *saving = data;

  if (saving->failure != NULL)
    sdy_window_tell(window, _("Cannot Save"), saving->failure);
  else
    sdy_tell_saved(window, saving->file);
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
