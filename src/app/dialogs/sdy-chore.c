#include "sdy-chore.h"

#include "sdy-compat.h"

#include <glib/gi18n.h>

enum {
  TICK_MILLISECONDS = 100,
  TICKS_BEFORE_DIALOG = 4,
  STEPS = 1000
};

struct SdyChore {
  const SdyChoreKind *kind;
  gpointer data;
  char *title;
  SdyWindow *window;
  GCancellable *cancellable;
  int progress; /* atomic, out of STEPS */
  guint tick;
  guint ticks;
  GtkWidget *dialog;
  GtkProgressBar *bar;
};

GCancellable *
sdy_chore_get_cancellable(SdyChore *chore)
{
  return chore->cancellable;
}

void
sdy_chore_set_fraction(SdyChore *chore, double fraction)
{
  g_atomic_int_set(&chore->progress, (int) (fraction * STEPS));
}

static void
show_dialog(SdyChore *chore)
{
  chore->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
  chore->dialog = g_object_ref_sink(sdy_alert_new(
      &(SdyAlert){ chore->title, NULL, GTK_WIDGET(chore->bar), { { "cancel", _("_Cancel") } } }));
  g_signal_connect_object(chore->dialog, "response", G_CALLBACK(g_cancellable_cancel),
                          chore->cancellable, G_CONNECT_SWAPPED);
  sdy_dialog_present(chore->dialog, GTK_WIDGET(chore->window));
}

static gboolean
on_tick(gpointer data)
{
  SdyChore *chore = data;
  const int progress = g_atomic_int_get(&chore->progress);

  if (++chore->ticks < TICKS_BEFORE_DIALOG || g_cancellable_is_cancelled(chore->cancellable))
    return G_SOURCE_CONTINUE;

  if (chore->dialog == NULL)
    show_dialog(chore);
  if (progress > 0)
    gtk_progress_bar_set_fraction(chore->bar, (double) progress / STEPS);
  else
    gtk_progress_bar_pulse(chore->bar);
  return G_SOURCE_CONTINUE;
}

static void
run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SdyChore *chore = data;

  chore->kind->work(chore, chore->data);
  g_task_return_boolean(task, TRUE);
}

static void
on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree SdyChore *chore = data;

  g_source_remove(chore->tick);
  if (!g_cancellable_is_cancelled(chore->cancellable)) {
    if (chore->dialog != NULL)
      sdy_dialog_close(chore->dialog);
    chore->kind->done(chore->window, chore->data);
  }
  chore->kind->free_data(chore->data);
  g_clear_object(&chore->dialog);
  g_object_unref(chore->cancellable);
  g_object_unref(chore->window);
  g_free(chore->title);
}

void
sdy_chore_start(SdyWindow *window, const char *title, const SdyChoreKind *kind, gpointer data)
{
  SdyChore *chore = g_new(SdyChore, 1);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, chore);

  *chore = (SdyChore){ kind, data, g_strdup(title), g_object_ref(window), g_cancellable_new() };
  chore->tick = g_timeout_add(TICK_MILLISECONDS, on_tick, chore);
  g_signal_connect_object(window, "unrealize", G_CALLBACK(g_cancellable_cancel), chore->cancellable,
                          G_CONNECT_SWAPPED);
  g_task_set_task_data(task, chore, NULL);
  g_task_run_in_thread(task, run);
}
