#include "sdy-grader.h"

#include "sdy-job.h"

enum {
  BATCH_SIZE = 512,
  BATCH_MICROSECONDS = 80000
};

typedef struct {
  SdyAssessment assessment;
  gboolean known;
  GList link; /* its link in the queue; the data is its pond while it waits there */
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
  SdyJob *job;
  guint idle;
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
grade_batch(gpointer data, GCancellable *cancellable)
{
  const gint64 deadline = g_get_monotonic_time() + BATCH_MICROSECONDS;
  Batch *batch = data;

  do {
    batch->answers[batch->answered] =
        sdy_assess(batch->ponds->pdata[batch->answered], SDY_BUDGET_NORMAL, cancellable);
  } while (++batch->answered < batch->ponds->len && g_get_monotonic_time() < deadline);
}

static void
on_batch_graded(gpointer owner, gpointer data)
{
  SdyGrader *self = owner;
  const Batch *batch = data;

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
  static const SdyJobKind kind = { grade_batch, on_batch_graded, batch_free };
  SdyGrader *self = data;

  self->idle = 0;
  if (self->waiting.length == 0)
    return;

  Batch *batch = g_new0(Batch, 1);
  batch->ponds = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref);
  for (const GList *link = self->waiting.head; link != NULL && batch->ponds->len < BATCH_SIZE;
       link = link->next)
    g_ptr_array_add(batch->ponds, sdy_pond_ref(link->data));
  sdy_job_start(&self->job, &kind, self, batch);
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
  if (self->job == NULL && self->idle == 0)
    self->idle = g_idle_add_once(start_batch, self);
  return NULL;
}

gboolean
sdy_grader_is_busy(SdyGrader *self)
{
  return self->waiting.length > 0;
}

static void
sdy_grader_finalize(GObject *object)
{
  SdyGrader *self = SDY_GRADER(object);

  sdy_job_cancel(&self->job);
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
}

SdyGrader *
sdy_grader_new(void)
{
  return g_object_new(SDY_TYPE_GRADER, NULL);
}
