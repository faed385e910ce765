#include "sdy-job.h"

struct SdyJob {
  const SdyJobKind *kind;
  SdyJob **slot;
  gpointer owner;
  gpointer data;
  GCancellable *cancellable;
  gboolean ended; /* `done` and `free_data` have had their turn */
  GMutex mutex;
  gboolean has_run; /* guarded by the mutex */
};

static void
job_free(gpointer data)
{
  SdyJob *job = data;

  g_object_unref(job->cancellable);
  g_mutex_clear(&job->mutex);
  g_free(job);
}

/* Whichever thread comes first does the work, and the other waits for it. */
static void
run_once(SdyJob *job)
{
  g_mutex_lock(&job->mutex);
  if (!job->has_run && !g_cancellable_is_cancelled(job->cancellable))
    job->kind->run(job->data, job->cancellable);
  job->has_run = TRUE;
  g_mutex_unlock(&job->mutex);
}

static void
end_once(SdyJob *job)
{
  if (job->ended)
    return;

  job->ended = TRUE;
  if (job->slot != NULL)
    *job->slot = NULL;
  if (!g_cancellable_is_cancelled(job->cancellable))
    job->kind->done(job->owner, job->data);
  if (job->kind->free_data != NULL)
    job->kind->free_data(job->data);
}

static void
run_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  run_once(data);
  g_task_return_boolean(task, TRUE);
}

static void
on_thread_ended(GObject *source, GAsyncResult *result, gpointer data)
{
  end_once(data);
}

void
sdy_job_start(SdyJob **slot, const SdyJobKind *kind, gpointer owner, gpointer data)
{
  SdyJob *job = g_new(SdyJob, 1);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_thread_ended, job);

  *job = (SdyJob){ kind, slot, owner, data, g_cancellable_new() };
  g_mutex_init(&job->mutex);
  if (slot != NULL) {
    sdy_job_cancel(slot);
    *slot = job;
  }
  g_task_set_task_data(task, job, job_free);
  g_task_run_in_thread(task, run_in_thread);
}

void
sdy_job_cancel(SdyJob **slot)
{
  SdyJob *job = g_steal_pointer(slot);

  if (job == NULL)
    return;

  job->slot = NULL;
  g_cancellable_cancel(job->cancellable);
}

void
sdy_job_wait(SdyJob **slot)
{
  /* `done` may start another job in the same slot. */
  while (*slot != NULL) {
    SdyJob *job = *slot;

    run_once(job);
    end_once(job);
  }
}
