#include "sdy-record-store.h"

#include "sdy-settings.h"

#include <glib/gi18n.h>

/* What is waiting to be written. */
typedef struct {
  gboolean clear;
  GHashTable *changes; /* "kind/id" to its record, or to NULL for a removal */
  char *current;       /* NULL when it has not changed */
} Batch;

struct SdyRecordStore {
  GThread *thread;
  GMainContext *context;
  GSource *news; /* wakes the main thread when the error changes */

  /* Only the thread uses these, once it runs. */
  GSettings *archive;
  GSettings *board;
  char *archive_path;
  Batch unwritten;
  char *last_error;

  GMutex mutex; /* guards the rest */
  GCond cond;
  Batch waiting;
  guint64 asked;
  guint64 tried;
  char *error;
  gboolean stopping;
};

static void
batch_init(Batch *batch)
{
  *batch = (Batch){ .changes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free) };
}

static void
batch_clear(Batch *batch)
{
  g_hash_table_unref(batch->changes);
  g_free(batch->current);
}

/* Moves everything from `later` into `batch`. */
static void
batch_absorb(Batch *batch, Batch *later)
{
  GHashTableIter iter;
  gpointer key;
  gpointer record;

  if (later->clear)
    g_hash_table_remove_all(batch->changes);
  batch->clear |= later->clear;
  later->clear = FALSE;
  for (g_hash_table_iter_init(&iter, later->changes); g_hash_table_iter_next(&iter, &key, &record);
       g_hash_table_iter_steal(&iter))
    g_hash_table_replace(batch->changes, key, record);
  if (later->current != NULL) {
    g_free(batch->current);
    batch->current = g_steal_pointer(&later->current);
  }
}

static char *
dup_key(const char *record)
{
  return g_strndup(record, strcspn(record, "?"));
}

/* One stray quote makes GSettings give up on the whole list. Records hold no quotes or spaces, so
 * those that are intact can still be picked out of the file. */
static GStrv
salvage_records(const char *path)
{
  g_autoptr(GStrvBuilder) records = g_strv_builder_new();
  g_autofree char *text = NULL;
  gsize length = 0;

  if (path != NULL && g_file_get_contents(path, &text, &length, NULL)) {
    for (gsize i = 0; i < length; i++) {
      if (!g_ascii_isgraph(text[i]) || text[i] == '\'' || text[i] == '"')
        text[i] = '\0';
    }
    for (const char *piece = text; piece < text + length; piece += strlen(piece) + 1) {
      if (strchr(piece, '?') != NULL)
        g_strv_builder_add(records, piece);
    }
  }
  return g_strv_builder_end(records);
}

static GStrv
read_records(const SdyRecordStore *store)
{
  g_autoptr(GVariant) value = g_settings_get_user_value(store->archive, "records");

  return value != NULL ? g_variant_dup_strv(value, NULL) : salvage_records(store->archive_path);
}

/* Starts from what is stored now, so that the records of a later version, or of another running
 * copy, stay. */
static GVariant *
merge_records(const SdyRecordStore *store, const Batch *batch)
{
  g_auto(GStrv) stored = batch->clear ? g_new0(char *, 1) : read_records(store);
  GVariantBuilder builder;
  GHashTableIter iter;
  gpointer record;

  g_variant_builder_init(&builder, G_VARIANT_TYPE_STRING_ARRAY);
  for (char **old = stored; *old != NULL; old++) {
    g_autofree char *key = dup_key(*old);

    if (!g_hash_table_contains(batch->changes, key))
      g_variant_builder_add(&builder, "s", *old);
  }
  g_hash_table_iter_init(&iter, batch->changes);
  while (g_hash_table_iter_next(&iter, NULL, &record)) {
    if (record != NULL)
      g_variant_builder_add(&builder, "s", record);
  }
  return g_variant_ref_sink(g_variant_builder_end(&builder));
}

static gboolean
write_value(SdyRecordStore *store, GSettings *settings, const char *key, GVariant *value)
{
  if (!g_settings_set_value(settings, key, value)) {
    g_free(store->last_error);
    store->last_error = sdy_settings_dup_error(settings);
    if (store->last_error == NULL)
      store->last_error = g_strdup(_("The settings cannot be written."));
    return FALSE;
  }
  /* A key file is written at once, but dconf loses its last write without this. */
  if (store->archive_path == NULL)
    g_settings_sync();
  return TRUE;
}

/* What cannot be written stays in the batch for the next time. */
static gboolean
write_batch(SdyRecordStore *store, Batch *batch)
{
  if (batch->clear || g_hash_table_size(batch->changes) > 0) {
    g_autoptr(GVariant) records = merge_records(store, batch);

    if (!write_value(store, store->archive, "records", records))
      return FALSE;
    batch->clear = FALSE;
    g_hash_table_remove_all(batch->changes);
  }
  if (batch->current != NULL) {
    g_autoptr(GVariant) current = g_variant_ref_sink(g_variant_new_string(batch->current));

    if (write_value(store, store->board, "record", current))
      g_clear_pointer(&batch->current, g_free);
  }
  return batch->current == NULL;
}

/* Returns whether to go on. */
static gboolean
write_waiting(SdyRecordStore *store)
{
  g_mutex_lock(&store->mutex);
  const guint64 asked = store->asked;
  const gboolean stopping = store->stopping;
  const gboolean due = stopping || asked != store->tried;
  batch_absorb(&store->unwritten, &store->waiting);
  g_mutex_unlock(&store->mutex);

  if (!due)
    return TRUE;

  const gboolean written = write_batch(store, &store->unwritten);
  g_mutex_lock(&store->mutex);
  if (g_strcmp0(store->error, written ? NULL : store->last_error) != 0) {
    g_free(store->error);
    store->error = g_strdup(written ? NULL : store->last_error);
    g_source_set_ready_time(store->news, 0);
  }
  store->tried = asked;
  g_cond_broadcast(&store->cond);
  g_mutex_unlock(&store->mutex);
  return !stopping;
}

static gpointer
run_thread(gpointer data)
{
  SdyRecordStore *store = data;

  g_main_context_push_thread_default(store->context);
  while (write_waiting(store))
    g_main_context_iteration(store->context, TRUE);

  g_object_unref(store->archive);
  g_object_unref(store->board);
  while (g_main_context_iteration(store->context, FALSE))
    continue;
  g_main_context_pop_thread_default(store->context);
  return NULL;
}

static gboolean
dispatch_news(GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time(source, -1);
  return callback(data);
}

GStrv
sdy_record_store_peek(void)
{
  g_autofree char *path = sdy_settings_dup_part_path("progress");

  if (path != NULL || !sdy_settings_are_installed())
    return salvage_records(path);

  g_autoptr(GSettings) archive = sdy_settings_new_for_part("progress");
  return g_settings_get_strv(archive, "records");
}

SdyRecordStore *
sdy_record_store_new(GStrv *records, char **current, GSourceFunc error_changed, gpointer data)
{
  static GSourceFuncs news_funcs = { .dispatch = dispatch_news };
  SdyRecordStore *store = g_new0(SdyRecordStore, 1);

  store->news = g_source_new(&news_funcs, sizeof(GSource));
  g_source_set_callback(store->news, error_changed, data, NULL);
  g_source_attach(store->news, NULL);

  g_mutex_init(&store->mutex);
  g_cond_init(&store->cond);
  batch_init(&store->waiting);
  batch_init(&store->unwritten);

  /* The backends watch their files from the context that they were made in. */
  store->context = g_main_context_new();
  g_main_context_push_thread_default(store->context);
  store->archive = sdy_settings_new_for_part("progress");
  store->board = sdy_settings_new_for_part("board");
  store->archive_path = sdy_settings_dup_part_path("progress");
  g_main_context_pop_thread_default(store->context);

  *records = read_records(store);
  *current = g_settings_get_string(store->board, "record");
  store->thread = g_thread_new("progress", run_thread, store);
  return store;
}

/* Call it with the mutex held. */
static void
ask_for_write(SdyRecordStore *store)
{
  store->asked++;
  g_main_context_wakeup(store->context);
}

void
sdy_record_store_free(SdyRecordStore *store)
{
  g_mutex_lock(&store->mutex);
  store->stopping = TRUE;
  ask_for_write(store);
  g_mutex_unlock(&store->mutex);
  g_thread_join(store->thread);
  g_source_destroy(store->news);
  g_source_unref(store->news);
  g_free(store->error);
  g_free(store->last_error);

  batch_clear(&store->waiting);
  batch_clear(&store->unwritten);
  g_main_context_unref(store->context);
  g_mutex_clear(&store->mutex);
  g_cond_clear(&store->cond);
  g_free(store->archive_path);
  g_free(store);
}

static void
add_change(SdyRecordStore *store, char *key, char *record)
{
  g_mutex_lock(&store->mutex);
  g_hash_table_replace(store->waiting.changes, key, record);
  ask_for_write(store);
  g_mutex_unlock(&store->mutex);
}

void
sdy_record_store_put(SdyRecordStore *store, char *record)
{
  add_change(store, dup_key(record), record);
}

void
sdy_record_store_remove(SdyRecordStore *store, const char *kind, const char *id)
{
  add_change(store, g_strconcat(kind, "/", id, NULL), NULL);
}

void
sdy_record_store_set_current(SdyRecordStore *store, char *record)
{
  g_mutex_lock(&store->mutex);
  g_free(store->waiting.current);
  store->waiting.current = record != NULL ? record : g_strdup("");
  ask_for_write(store);
  g_mutex_unlock(&store->mutex);
}

void
sdy_record_store_clear(SdyRecordStore *store)
{
  g_mutex_lock(&store->mutex);
  g_hash_table_remove_all(store->waiting.changes);
  store->waiting.clear = TRUE;
  g_mutex_unlock(&store->mutex);
  sdy_record_store_set_current(store, NULL);
}

char *
sdy_record_store_dup_error(SdyRecordStore *store)
{
  g_mutex_lock(&store->mutex);
  char *error = g_strdup(store->error);
  g_mutex_unlock(&store->mutex);
  return error;
}

void
sdy_record_store_retry(SdyRecordStore *store)
{
  g_mutex_lock(&store->mutex);
  ask_for_write(store);
  g_mutex_unlock(&store->mutex);
}

void
sdy_record_store_flush(SdyRecordStore *store)
{
  g_mutex_lock(&store->mutex);
  ask_for_write(store);
  while (store->tried != store->asked)
    g_cond_wait(&store->cond, &store->mutex);
  g_mutex_unlock(&store->mutex);
}
