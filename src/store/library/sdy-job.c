#include "sdy-job.h"

struct SdyJob {
  SdyJob **slot; /* NULL once `done` has been called */
  SdyJobFunc done;
  gpointer data;
  GMutex mutex;
  SdyJobFunc work; /* guarded; NULL once it has run */
};

static void
job_free(gpointer data)
{
  SdyJob *job = data;

  g_mutex_clear(&job->mutex);
  g_free(job);
}

/* Whichever thread comes first does the work, and the other waits for it. */
static void
work_once(SdyJob *job)
{
  g_mutex_lock(&job->mutex);
  if (job->work != NULL)
    job->work(job->data);
  job->work = NULL;
  g_mutex_unlock(&job->mutex);
}

static void
finish_once(SdyJob *job)
{
  if (job->slot == NULL)
    return;

  work_once(job);
  *job->slot = NULL;
  job->slot = NULL;
  job->done(job->data);
}

static void
work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  work_once(data);
  g_task_return_boolean(task, TRUE);
}

static void
on_work_ended(GObject *source, GAsyncResult *result, gpointer data)
{
  finish_once(data);
}

void
sdy_job_start(SdyJob **slot, SdyJobFunc work, SdyJobFunc done, gpointer data)
{
  g_return_if_fail(*slot == NULL);

  SdyJob *job = g_new(SdyJob, 1);
  *job = (SdyJob){ .slot = slot, .done = done, .data = data, .work = work };
  g_mutex_init(&job->mutex);
  *slot = job;

  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_work_ended, job);
  g_task_set_task_data(task, job, job_free);
  g_task_run_in_thread(task, work_in_thread);
}

void
sdy_job_wait(SdyJob **slot)
{
  while (*slot != NULL)
    finish_once(*slot);
}

static void
pass_result_on(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GTask) task = data;
  GError *error = NULL;

  if (g_task_propagate_boolean(G_TASK(result), &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

void
sdy_task_run_for_main_thread(GTask *task, GTaskThreadFunc work, gpointer data,
                             GDestroyNotify free_data)
{
  g_autoptr(GTask) inner =
      g_task_new(NULL, g_task_get_cancellable(task), pass_result_on, g_object_ref(task));

  g_task_set_task_data(task, data, free_data);
  g_task_set_task_data(inner, data, NULL);
  g_task_set_check_cancellable(inner, FALSE);
  g_task_run_in_thread(inner, work);
}
