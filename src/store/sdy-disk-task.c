#include "sdy-disk-task.h"

struct SdyDiskTask {
  SdyDiskTask **slot; /* NULL once `done` has been called */
  SdyDiskFunc done;
  gpointer data;
  GMutex mutex;
  SdyDiskFunc work; /* guarded; NULL once it has run */
};

static void
disk_task_free(gpointer data)
{
  SdyDiskTask *disk_task = data;

  g_mutex_clear(&disk_task->mutex);
  g_free(disk_task);
}

/* Whichever thread comes first does the work, and the other waits for it. */
static void
work_once(SdyDiskTask *disk_task)
{
  g_mutex_lock(&disk_task->mutex);
  if (disk_task->work != NULL)
    disk_task->work(disk_task->data);
  disk_task->work = NULL;
  g_mutex_unlock(&disk_task->mutex);
}

static void
finish_once(SdyDiskTask *disk_task)
{
  if (disk_task->slot == NULL)
    return;

  work_once(disk_task);
  *disk_task->slot = NULL;
  disk_task->slot = NULL;
  disk_task->done(disk_task->data);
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
sdy_disk_task_start(SdyDiskTask **slot, SdyDiskFunc work, SdyDiskFunc done, gpointer data)
{
  g_return_if_fail(*slot == NULL);

  SdyDiskTask *disk_task = g_new(SdyDiskTask, 1);
  *disk_task = (SdyDiskTask){ .slot = slot, .done = done, .data = data, .work = work };
  g_mutex_init(&disk_task->mutex);
  *slot = disk_task;

  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_work_ended, disk_task);
  g_task_set_task_data(task, disk_task, disk_task_free);
  g_task_run_in_thread(task, work_in_thread);
}

void
sdy_disk_task_wait(SdyDiskTask **slot)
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
