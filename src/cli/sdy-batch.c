#include "sdy-batch.h"

#include "sdy-terminal.h"

enum {
  MOST_PENDING = 256, /* which bounds the memory that waiting results take */
};

typedef struct {
  guint index;
  gboolean done;
  gpointer result;
} Item;

typedef struct {
  const SdyBatch *batch;
  gconstpointer data;
  GMutex mutex;
  GCond item_done;
  Item items[MOST_PENDING];
} Run;

static void
work_on_item(gpointer queued, gpointer data)
{
  Item *item = queued;
  Run *run = data;

  run->batch->work(item->index, item->result, run->data);

  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->mutex);
  item->done = TRUE;
  g_cond_signal(&run->item_done);
}

static gboolean
wait_briefly(Run *run, const Item *item)
{
  const gint64 end = g_get_monotonic_time() + G_USEC_PER_SEC / 10;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->mutex);

  while (!item->done && g_cond_wait_until(&run->item_done, &run->mutex, end)) {
  }
  return item->done;
}

void
sdy_batch_run(const SdyBatch *batch, guint count, gpointer data)
{
  Run run = { batch, data };
  guint started = 0;

  g_mutex_init(&run.mutex);
  g_cond_init(&run.item_done);
  GThreadPool *pool =
      g_thread_pool_new(work_on_item, &run, (int) g_get_num_processors(), FALSE, NULL);

  for (guint index = 0; index < count; index++) {
    const Item *item = &run.items[index % MOST_PENDING];

    for (; started < MIN(count, index + MOST_PENDING); started++) {
      run.items[started % MOST_PENDING] = (Item){ started, FALSE, g_malloc0(batch->result_size) };
      g_thread_pool_push(pool, &run.items[started % MOST_PENDING], NULL);
    }
    sdy_show_percentage((double) index / count);
    while (!wait_briefly(&run, item)) {
      sdy_flush_output(); /* so that a pipe has the results so far */
      sdy_show_percentage((double) index / count);
    }
    batch->finish(index, item->result, data);
    g_free(item->result);
  }

  g_thread_pool_free(pool, FALSE, TRUE);
  g_cond_clear(&run.item_done);
  g_mutex_clear(&run.mutex);
}
