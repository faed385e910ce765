/* Disk work on another thread that the main thread can also wait for, as it must when quitting. */
#pragma once

#include <gio/gio.h>

typedef struct SdyDiskTask SdyDiskTask;
typedef void (*SdyDiskFunc)(gpointer data);

/* Runs `work` on another thread, then `done` on this one. `slot` holds the task until just before
 * `done`, which frees `data` and may start another. The slot's owner must outlive the task. */
void sdy_disk_task_start(SdyDiskTask **slot, SdyDiskFunc work, SdyDiskFunc done, gpointer data);
/* Blocks until the slot is empty, calling `done` from here. */
void sdy_disk_task_wait(SdyDiskTask **slot);

/* g_task_run_in_thread for a function that returns a boolean, except that the other thread never
 * holds the task. So the task's source and `data` are always released on this thread. */
void sdy_task_run_for_main_thread(GTask *task, GTaskThreadFunc work, gpointer data,
                                  GDestroyNotify free_data);
