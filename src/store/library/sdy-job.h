/* Disk work on another thread that the main thread can also wait for, as it must when quitting. */
#pragma once

#include <gio/gio.h>

typedef struct SdyJob SdyJob;
typedef void (*SdyJobFunc)(gpointer data);

/* Runs `work` on another thread, then `done` on this one. `slot` holds the job until just before
 * `done`, which frees `data` and may start another. The slot's owner must outlive the job. */
void sdy_job_start(SdyJob **slot, SdyJobFunc work, SdyJobFunc done, gpointer data);
/* Blocks until the slot is empty, calling `done` from here. */
void sdy_job_wait(SdyJob **slot);

/* g_task_run_in_thread for a function that returns a boolean, except that the other thread never
 * holds the task. So the task's source and `data` are always released on this thread. */
void sdy_task_run_for_main_thread(GTask *task, GTaskThreadFunc work, gpointer data,
                                  GDestroyNotify free_data);
