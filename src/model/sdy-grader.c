#include "sdy-grader.h"

enum {
  BATCH_SIZE = 512,
  BATCH_MICROSECONDS = 80000
};

typedef struct {
  SdyAssessment assessment;
  gboolean known;
  GList link; /* its place in the queue; the data is its pond while it waits there */
} Entry;

typedef struct {
  GPtrArray *ponds;
  SdyAssessment answers[BATCH_SIZE];
  guint answered;
} Batch;

struct _SdyGrader {
  GObject parent_instance;
  GHashTable *entries; /* SdyPond to Entry */
  GQueue waiting;
  GCancellable *cancellable;
  guint idle;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE(SdyGrader, sdy_grader, G_TYPE_OBJECT)

static guint graded_signal;

static void start_batch(gpointer data);

static guint
hash_pond(gconstpointer pond)
{
  return g_str_hash(sdy_pond_get_symbols(pond));
}

static void
batch_free(gpointer data)
{
  Batch *batch = data;

  g_ptr_array_unref(batch->ponds);
  g_free(batch);
}

/* Stops early when the ponds are slow, so that answers keep coming and new questions get a turn. */
static void
grade_batch(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const gint64 deadline = g_get_monotonic_time() + BATCH_MICROSECONDS;
  Batch *batch = data;

  do {
    batch->answers[batch->answered] =
        sdy_assess(batch->ponds->pdata[batch->answered], SDY_BUDGET_NORMAL, cancellable);
  } while (++batch->answered < batch->ponds->len && g_get_monotonic_time() < deadline);
  g_task_return_boolean(task, TRUE);
}

static void
on_batch_graded(GObject *source, GAsyncResult *result, gpointer data)
{
  const Batch *batch = g_task_get_task_data(G_TASK(result));
  SdyGrader *self = data;

  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return; /* the grader is gone */

  for (guint i = 0; i < batch->answered; i++) {
    Entry *entry = g_hash_table_lookup(self->entries, batch->ponds->pdata[i]);

    g_queue_unlink(&self->waiting, &entry->link);
    *entry = (Entry){ batch->answers[i], TRUE };
  }
  start_batch(self);
  g_signal_emit(self, graded_signal, 0);
}

static void
start_batch(gpointer data)
{
  SdyGrader *self = data;

  self->idle = 0;
  self->busy = self->waiting.length > 0;
  if (!self->busy)
    return;

  Batch *batch = g_new0(Batch, 1);
  batch->ponds = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref);
  for (const GList *link = self->waiting.head; link != NULL && batch->ponds->len < BATCH_SIZE;
       link = link->next)
    g_ptr_array_add(batch->ponds, sdy_pond_ref(link->data));

  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_batch_graded, self);
  g_task_set_task_data(task, batch, batch_free);
  g_task_run_in_thread(task, grade_batch);
}

const SdyAssessment *
sdy_grader_ask(SdyGrader *self, const SdyPond *pond)
{
  Entry *entry = g_hash_table_lookup(self->entries, pond);

  if (entry != NULL && entry->known)
    return &entry->assessment;

  if (entry != NULL) {
    g_queue_unlink(&self->waiting, &entry->link);
  } else {
    entry = g_new0(Entry, 1);
    entry->link.data = sdy_pond_ref(pond);
    g_hash_table_insert(self->entries, entry->link.data, entry);
  }
  g_queue_push_head_link(&self->waiting, &entry->link);
  /* From an idle, so that the frame that asked is drawn first. */
  if (!self->busy)
    self->idle = g_idle_add_once(start_batch, self);
  self->busy = TRUE;
  return NULL;
}

gboolean
sdy_grader_is_busy(SdyGrader *self)
{
  return self->busy;
}

static void
sdy_grader_finalize(GObject *object)
{
  SdyGrader *self = SDY_GRADER(object);

  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
  g_clear_handle_id(&self->idle, g_source_remove);
  g_hash_table_unref(self->entries);
  G_OBJECT_CLASS(sdy_grader_parent_class)->finalize(object);
}

static void
sdy_grader_class_init(SdyGraderClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_grader_finalize;
  graded_signal = g_signal_new("graded", SDY_TYPE_GRADER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
sdy_grader_init(SdyGrader *self)
{
  self->entries = g_hash_table_new_full(hash_pond, (GEqualFunc) sdy_pond_equal,
                                        (GDestroyNotify) sdy_pond_unref, g_free);
  self->cancellable = g_cancellable_new();
}

SdyGrader *
sdy_grader_new(void)
{
  return g_object_new(SDY_TYPE_GRADER, NULL);
}
