/* Work on another thread, whose answer comes back on the main thread.
 *
 * An owner keeps each job in a slot: an `SdyJob *` member that is NULL while nothing runs. It must
 * cancel the slot, or wait for it, before it is freed. */
#pragma once

#include <gio/gio.h>

typedef struct SdyJob SdyJob;

typedef struct {
  /* On another thread. It reads its question from `data`, and leaves its answer there. */
  void (*run)(gpointer data, GCancellable *cancellable);
  /* On the main thread, unless the job was cancelled. The slot is already empty. */
  void (*done)(gpointer owner, gpointer data);
  /* On the main thread, last of all, cancelled or not. May be NULL. */
  GDestroyNotify free_data;
} SdyJobKind;

/* Cancels the job that the slot holds. With a NULL slot the new job cannot be cancelled. */
void sdy_job_start(SdyJob **slot, const SdyJobKind *kind, gpointer owner, gpointer data);
/* Empties the slot at once. The work may go on for a moment, but its answer is dropped. */
void sdy_job_cancel(SdyJob **slot);
/* Blocks until the slot is empty, and calls `done` from here. For work that quitting must finish.
 */
void sdy_job_wait(SdyJob **slot);
