#include "sdy-slow-work.h"

#include "sdy-compat.h"
#include "sdy-job.h"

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
  SdyJob *job;
  GCancellable *cancellable; /* the job's, for its thread */
  int progress;              /* atomic, out of STEPS */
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
cancel(SdySlowWork *work)
{
  sdy_job_cancel(&work->job);
  g_clear_handle_id(&work->tick, g_source_remove);
}

static void
show_dialog(SdySlowWork *work)
{
  work->bar = GTK_PROGRESS_BAR(gtk_progress_bar_new());
  work->dialog = g_object_ref_sink(sdy_alert_new(
      &(SdyAlert){ work->title, NULL, GTK_WIDGET(work->bar), { { "cancel", _("_Cancel") } } }));
  g_signal_connect_swapped(work->dialog, "response", G_CALLBACK(cancel), work);
  sdy_dialog_present(work->dialog, work->parent);
}

static gboolean
on_tick(gpointer data)
{
  SdySlowWork *work = data;
  const int progress = g_atomic_int_get(&work->progress);

  if (++work->ticks < TICKS_BEFORE_DIALOG)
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
run(gpointer data, GCancellable *cancellable)
{
  SdySlowWork *work = data;

  work->cancellable = cancellable;
  work->kind->run(work, work->data);
}

static void
on_done(gpointer owner, gpointer data)
{
  SdySlowWork *work = data;

  g_clear_handle_id(&work->tick, g_source_remove);
  if (work->dialog != NULL)
    sdy_dialog_close(work->dialog);
  work->kind->done(work->context, work->data);
}

static void
work_free(gpointer data)
{
  g_autofree SdySlowWork *work = data;

  work->kind->free_data(work->data);
  if (work->dialog != NULL)
    g_signal_handlers_disconnect_by_data(work->dialog, work);
  g_signal_handlers_disconnect_by_data(work->parent, work);
  g_clear_object(&work->dialog);
  g_object_unref(work->parent);
  g_free(work->title);
}

void
sdy_slow_work_start(const SdyContext *context, const char *title, const SdySlowWorkKind *kind,
                    gpointer data)
{
  static const SdyJobKind job_kind = { run, on_done, work_free };
  GtkWidget *parent = sdy_navigator_get_parent(context->navigator);

  if (parent == NULL) {
    kind->free_data(data);
    return;
  }

  SdySlowWork *work = g_new(SdySlowWork, 1);

  *work = (SdySlowWork){ kind, data, g_strdup(title), context, g_object_ref(parent) };
  work->tick = g_timeout_add(TICK_MILLISECONDS, on_tick, work);
  g_signal_connect_swapped(parent, "unrealize", G_CALLBACK(cancel), work);
  sdy_job_start(&work->job, &job_kind, NULL, work);
}
