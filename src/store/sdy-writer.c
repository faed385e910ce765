#include "sdy-writer.h"

#include "sdy-job.h"

#include <glib/gi18n.h>

enum {
  RETRY_SECONDS = 5
};

struct _SdyWriter {
  GObject parent_instance;
  GPtrArray *savers;
  guint retry_timer;
};

struct SdySaver {
  SdyWriter *writer;
  const SdySaverKind *kind;
  gpointer owner;
  guint delay_timer;
  gboolean run_again; /* as soon as the job ends */
  gboolean changed;   /* the owner has changes that no job has taken */
  char *problem;      /* why the last job failed */
  gboolean problem_is_unsaved;

  SdyJob *job;
  gboolean job_has_changes;
  /* The other thread's, during the job: */
  gpointer data;
  GError *error;
};

G_DEFINE_FINAL_TYPE(SdyWriter, sdy_writer, G_TYPE_OBJECT)

static void start(SdySaver *self);

static gboolean
on_retry_timer(gpointer data)
{
  SDY_WRITER(data)->retry_timer = 0;
  sdy_writer_retry(data);
  return G_SOURCE_REMOVE;
}

static void
run_job(gpointer data, GCancellable *cancellable)
{
  SdySaver *self = data;

  self->kind->run(self->data, &self->error);
}

static void
end_job(gpointer owner, gpointer data)
{
  SdySaver *self = owner;
  g_autoptr(GError) error = g_steal_pointer(&self->error);
  g_autofree char *old_problem = g_steal_pointer(&self->problem);

  self->problem_is_unsaved = error != NULL && self->job_has_changes;
  self->changed |= self->problem_is_unsaved;
  self->job_has_changes = FALSE;
  if (error != NULL) {
    self->problem = self->problem_is_unsaved ? self->kind->say_failure(self->owner, error->message)
                                             : g_strdup(error->message);
    if (self->writer->retry_timer == 0)
      self->writer->retry_timer =
          g_timeout_add_seconds(RETRY_SECONDS, on_retry_timer, self->writer);
  }
  self->kind->end(self->owner, g_steal_pointer(&self->data), error == NULL);
  if (self->run_again)
    start(self);
  if (g_strcmp0(old_problem, self->problem) != 0)
    g_signal_emit_by_name(self->writer, "problems-changed");
}

static void
start(SdySaver *self)
{
  static const SdyJobKind job_kind = { run_job, end_job };

  g_clear_handle_id(&self->delay_timer, g_source_remove);
  self->run_again = self->job != NULL;
  if (self->run_again)
    return;

  self->job_has_changes = self->changed;
  self->changed = FALSE;
  self->data = self->kind->begin(self->owner);
  sdy_job_start(&self->job, &job_kind, self, self);
}

static void
start_if_due(SdySaver *self)
{
  if (self->delay_timer != 0 || self->problem != NULL || self->job != NULL)
    start(self);
}

static gboolean
on_delay_timer(gpointer data)
{
  SdySaver *self = data;

  self->delay_timer = 0;
  start(self);
  return G_SOURCE_REMOVE;
}

SdySaver *
sdy_saver_new(SdyWriter *writer, const SdySaverKind *kind, gpointer owner)
{
  SdySaver *self = g_new(SdySaver, 1);

  *self = (SdySaver){ g_object_ref(writer), kind, owner };
  g_ptr_array_add(writer->savers, self);
  return self;
}

void
sdy_saver_free(SdySaver *self)
{
  g_return_if_fail(self->job == NULL);

  g_clear_handle_id(&self->delay_timer, g_source_remove);
  g_ptr_array_remove(self->writer->savers, self);
  g_object_unref(self->writer);
  g_free(self->problem);
  g_free(self);
}

void
sdy_saver_read(SdySaver *self, guint delay_ms)
{
  if (delay_ms == 0)
    start(self);
  else if (self->delay_timer == 0)
    self->delay_timer = g_timeout_add(delay_ms, on_delay_timer, self);
}

void
sdy_saver_save(SdySaver *self, guint delay_ms)
{
  self->changed = TRUE;
  sdy_saver_read(self, delay_ms);
}

void
sdy_saver_wait(SdySaver *self)
{
  sdy_job_wait(&self->job);
}

void
sdy_saver_flush(SdySaver *self)
{
  start_if_due(self);
  sdy_saver_wait(self);
}

SdySaveState
sdy_saver_get_state(const SdySaver *self)
{
  if (self->problem_is_unsaved)
    return SDY_SAVE_STATE_FAILED;
  return self->changed || self->job_has_changes ? SDY_SAVE_STATE_PENDING : SDY_SAVE_STATE_SAVED;
}

char *
sdy_say_progress_not_saved(gpointer owner, const char *cause)
{
  /* Translators: %s is the cause. */
  return g_strdup_printf(_("Your progress could not be saved: %s"), cause);
}

static GPtrArray *
list_problems(SdyWriter *self, gboolean unsaved)
{
  GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < self->savers->len; i++) {
    const SdySaver *saver = self->savers->pdata[i];

    if (saver->problem != NULL && saver->problem_is_unsaved == unsaved &&
        !g_ptr_array_find_with_equal_func(sentences, saver->problem, g_str_equal, NULL))
      g_ptr_array_add(sentences, g_strdup(saver->problem));
  }
  return sentences;
}

GPtrArray *
sdy_writer_list_unsaved(SdyWriter *self)
{
  return list_problems(self, TRUE);
}

GPtrArray *
sdy_writer_list_unreadable(SdyWriter *self)
{
  return list_problems(self, FALSE);
}

void
sdy_writer_retry(SdyWriter *self)
{
  for (guint i = 0; i < self->savers->len; i++)
    start_if_due(self->savers->pdata[i]);
}

static gboolean
is_running(gconstpointer saver, gconstpointer unused)
{
  return ((const SdySaver *) saver)->job != NULL;
}

gboolean
sdy_writer_flush(SdyWriter *self)
{
  guint index = 0;

  sdy_writer_retry(self);
  /* The end of one save can start that of another file. */
  while (g_ptr_array_find_with_equal_func(self->savers, NULL, is_running, &index))
    sdy_saver_wait(self->savers->pdata[index]);

  g_autoptr(GPtrArray) unsaved = sdy_writer_list_unsaved(self);
  return unsaved->len == 0;
}

static void
sdy_writer_finalize(GObject *object)
{
  SdyWriter *self = SDY_WRITER(object);

  g_clear_handle_id(&self->retry_timer, g_source_remove);
  g_ptr_array_unref(self->savers);
  G_OBJECT_CLASS(sdy_writer_parent_class)->finalize(object);
}

static void
sdy_writer_class_init(SdyWriterClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_writer_finalize;
  g_signal_new("problems-changed", SDY_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
sdy_writer_init(SdyWriter *self)
{
  self->savers = g_ptr_array_new();
}

SdyWriter *
sdy_writer_new(void)
{
  return g_object_new(SDY_TYPE_WRITER, NULL);
}
