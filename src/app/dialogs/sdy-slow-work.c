#include "sdy-slow-work.h"

#include "sdy-compat.h"

#include <glib/gi18n.h>

enum {
  TICK_MILLISECONDS = 100,
  TICKS_BEFORE_DIALOG = 4,
  STEPS = 1000
};

struct SdySlowWork {
  const SdySlowWorkKind *kind;
  gpointer data;
  char *title;
  const SdyContext *context;
  GtkWidget *parent;
  GCancellable *cancellable;
  int progress; /* atomic, out of STEPS */
  guint tick;
  guint ticks;
  GtkWidget *dialog;
  GtkProgressBar *bar;
};

GCancellable *
sdy_slow_work_get_cancellable(SdySlowWork *work)
{
  return work->cancellable;
}

void
sdy_slow_work_set_fraction(SdySlowWork *work, double fraction)
{
  g_atomic_int_set(&work->progress, (int) (fraction * STEPS));
}

static void
show_dialog(SdySlowWork *work)
{
  work->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
  work->dialog = g_object_ref_sink(sdy_alert_new(
      &(SdyAlert){ work->title, NULL, GTK_WIDGET(work->bar), { { "cancel", _("_Cancel") } } }));
  g_signal_connect_object(work->dialog, "response", G_CALLBACK(g_cancellable_cancel),
                          work->cancellable, G_CONNECT_SWAPPED);
  sdy_dialog_present(work->dialog, work->parent);
}

static gboolean
on_tick(gpointer data)
{
  SdySlowWork *work = data;
  const int progress = g_atomic_int_get(&work->progress);

  if (++work->ticks < TICKS_BEFORE_DIALOG || g_cancellable_is_cancelled(work->cancellable))
    return G_SOURCE_CONTINUE;

  if (work->dialog == NULL)
    show_dialog(work);
  if (progress > 0)
    gtk_progress_bar_set_fraction(work->bar, (double) progress / STEPS);
  else
    gtk_progress_bar_pulse(work->bar);
  return G_SOURCE_CONTINUE;
}

static void
run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SdySlowWork *work = data;

  work->kind->run(work, work->data);
  g_task_return_boolean(task, TRUE);
}

static void
on_finished(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree SdySlowWork *work = data;

  g_source_remove(work->tick);
  if (!g_cancellable_is_cancelled(work->cancellable)) {
    if (work->dialog != NULL)
      sdy_dialog_close(work->dialog);
    work->kind->done(work->context, work->data);
  }
  work->kind->free_data(work->data);
  g_clear_object(&work->dialog);
  g_object_unref(work->cancellable);
  g_object_unref(work->parent);
  g_free(work->title);
}

void
sdy_slow_work_start(const SdyContext *context, const char *title, const SdySlowWorkKind *kind,
                    gpointer data)
{
  GtkWidget *parent = sdy_navigator_get_parent(context->navigator);

  if (parent == NULL) {
    kind->free_data(data);
    return;
  }

  SdySlowWork *work = g_new(SdySlowWork, 1);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_finished, work);

  *work = (SdySlowWork){
    kind, data, g_strdup(title), context, g_object_ref(parent), g_cancellable_new()
  };
  work->tick = g_timeout_add(TICK_MILLISECONDS, on_tick, work);
  g_signal_connect_object(parent, "unrealize", G_CALLBACK(g_cancellable_cancel), work->cancellable,
                          G_CONNECT_SWAPPED);
  g_task_set_task_data(task, work, NULL);
  g_task_run_in_thread(task, run);
}
