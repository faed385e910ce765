#include "sdy-batch.h"

#include "sdy-terminal.h"

#include <stdio.h>

enum {
  MOST_IN_FLIGHT = 256, /* which bounds the memory that waiting results take */
};

typedef struct {
  guint index;
  gboolean done;
  gpointer result;
} Job;

typedef struct {
  const SdyBatch *batch;
  gconstpointer data;
  GMutex mutex;
  GCond job_done;
  Job jobs[MOST_IN_FLIGHT];
} Run;

static void
do_job(gpointer item, gpointer data)
{
  Job *job = item;
  Run *run = data;

  run->batch->work(job->index, job->result, run->data);

  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->mutex);
  job->done = TRUE;
  g_cond_signal(&run->job_done);
}

static gboolean
wait_briefly(Run *run, const Job *job)
{
  const gint64 end = g_get_monotonic_time() + G_USEC_PER_SEC / 10;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->mutex);

  while (!job->done && g_cond_wait_until(&run->job_done, &run->mutex, end)) {
  }
  return job->done;
}

void
sdy_batch_run(const SdyBatch *batch, guint count, gpointer data)
{
  Run run = { batch, data };
  guint started = 0;

  g_mutex_init(&run.mutex);
  g_cond_init(&run.job_done);
  GThreadPool *pool = g_thread_pool_new(do_job, &run, (int) g_get_num_processors(), FALSE, NULL);

  for (guint index = 0; index < count; index++) {
    const Job *job = &run.jobs[index % MOST_IN_FLIGHT];

    for (; started < MIN(count, index + MOST_IN_FLIGHT); started++) {
      run.jobs[started % MOST_IN_FLIGHT] = (Job){ started, FALSE, g_malloc0(batch->result_size) };
      g_thread_pool_push(pool, &run.jobs[started % MOST_IN_FLIGHT], NULL);
    }
    sdy_show_percentage((double) index / count);
    while (!wait_briefly(&run, job)) {
      fflush(stdout); /* so that a pipe has the results so far */
      sdy_show_percentage((double) index / count);
    }
    batch->finish(index, job->result, data);
    g_free(job->result);
  }

  g_thread_pool_free(pool, FALSE, TRUE);
  g_cond_clear(&run.job_done);
  g_mutex_clear(&run.mutex);
}
