#include "sdy-journal.h"

#include "sdy-disk-task.h"
#include "sdy-disk.h"
#include "sdy-old-solves.h"
#include "sdy-places.h"

/* Heads an erased journal, so that the solves which progress still has do not come back. */
#define ERASED_LINE "{\"erased\":true}\n"

typedef struct {
  gboolean erase; /* before the lines are added */
  GString *lines;
} Changes;

struct _SdyJournal {
  GObject parent_instance;
  char *path;
  GArray *entries;
  Changes waiting;
  char *save_error;
  gboolean again;

  SdyDiskTask *loading;
  SdyDiskTask *saving;
  /* The other thread's, during one of those: */
  SdyOldSolves *old_solves;
  GArray *loaded;
  Changes writing;
  GError *error;
};

G_DEFINE_FINAL_TYPE(SdyJournal, sdy_journal, G_TYPE_OBJECT)

static void
append_line(GString *lines, const SdyJournalEntry *entry)
{
  g_autofree char *json = sdy_journal_entry_to_json(entry);

  g_string_append_printf(lines, "%s\n", json);
}

static int
compare_undated_first(gconstpointer a, gconstpointer b)
{
  return (((const SdyJournalEntry *) a)->finished != NULL) -
         (((const SdyJournalEntry *) b)->finished != NULL);
}

/* Adds the lines that the file lacks to `missing_lines`, unless that is NULL. */
static GArray *
read_entries(const char *path, const SdyOldSolves *old_solves, GString *missing_lines,
             GError **error)
{
  g_autoptr(GBytes) bytes =
      sdy_disk_exists(path) ? sdy_disk_read(path, error) : g_bytes_new_static("", 0);

  if (bytes == NULL)
    return NULL;

  GArray *entries = sdy_journal_entries_new();
  sdy_journal_entries_read(entries, bytes);
  if (g_bytes_get_size(bytes) >= strlen(ERASED_LINE) &&
      memcmp(g_bytes_get_data(bytes, NULL), ERASED_LINE, strlen(ERASED_LINE)) == 0)
    return entries;

  g_autoptr(GArray) missing = sdy_old_solves_list_missing(old_solves, entries);
  for (guint i = 0; missing_lines != NULL && i < missing->len; i++)
    append_line(missing_lines, &g_array_index(missing, SdyJournalEntry, i));
  g_array_append_vals(entries, missing->data, missing->len);
  g_array_set_clear_func(missing, NULL);
  g_array_sort(entries, compare_undated_first); /* a stable sort */
  return entries;
}

GArray *
sdy_journal_read(const char *folder, SdyProgress *progress, GError **error)
{
  g_autofree char *path = sdy_dup_place(folder, SDY_PLACE_JOURNAL);
  g_autoptr(SdyOldSolves) old_solves = sdy_old_solves_new(progress, folder);

  return read_entries(path, old_solves, NULL, error);
}

static void
write_changes(gpointer data)
{
  SdyJournal *self = data;
  g_autoptr(GBytes) erased = g_bytes_new_static(ERASED_LINE, strlen(ERASED_LINE));

  if (!sdy_disk_make_parent(self->path, &self->error) ||
      (self->writing.erase && !sdy_disk_write(self->path, erased, &self->error)))
    return;
  self->writing.erase = FALSE;
  if (sdy_disk_append_lines(self->path, self->writing.lines->str, &self->error))
    g_string_truncate(self->writing.lines, 0);
}

/* What the other thread has not written goes back ahead of what is waiting. */
static void
take_back_unwritten(SdyJournal *self)
{
  if (!self->waiting.erase)
    g_string_prepend(self->waiting.lines, self->writing.lines->str);
  self->waiting.erase |= self->writing.erase;
  self->writing.erase = FALSE;
  g_string_truncate(self->writing.lines, 0);
}

static void
end_saving(gpointer data)
{
  SdyJournal *self = data;
  g_autoptr(GError) error = g_steal_pointer(&self->error);
  g_autofree char *old_error = self->save_error;

  take_back_unwritten(self);
  self->save_error = error != NULL ? g_strdup(error->message) : NULL;
  if (self->again)
    sdy_journal_retry(self);
  if (g_strcmp0(old_error, self->save_error) != 0)
    g_signal_emit_by_name(self, "save-error-changed");
}

void
sdy_journal_retry(SdyJournal *self)
{
  self->again = self->saving != NULL;
  if (self->again || self->loading != NULL ||
      (!self->waiting.erase && self->waiting.lines->len == 0))
    return;

  const Changes none = self->writing;
  self->writing = self->waiting;
  self->waiting = none;
  sdy_disk_task_start(&self->saving, write_changes, end_saving, self);
}

static void
load(gpointer data)
{
  SdyJournal *self = data;

  self->loaded = read_entries(self->path, self->old_solves, self->writing.lines, NULL);
}

static void
end_loading(gpointer data)
{
  SdyJournal *self = data;

  if (self->loaded != NULL) {
    g_array_unref(self->entries);
    self->entries = g_steal_pointer(&self->loaded);
  }
  g_clear_pointer(&self->old_solves, sdy_old_solves_free);
  take_back_unwritten(self);
  sdy_journal_retry(self);
  g_signal_emit_by_name(self, "changed");
}

SdyJournal *
sdy_journal_new(const char *folder, SdyProgress *progress)
{
  SdyJournal *self = g_object_new(SDY_TYPE_JOURNAL, NULL);

  self->path = sdy_dup_place(folder, SDY_PLACE_JOURNAL);
  self->old_solves = sdy_old_solves_new(progress, folder);
  sdy_disk_task_start(&self->loading, load, end_loading, self);
  return self;
}

void
sdy_journal_wait_until_loaded(SdyJournal *self)
{
  sdy_disk_task_wait(&self->loading);
}

const GArray *
sdy_journal_get_entries(SdyJournal *self)
{
  return self->entries;
}

void
sdy_journal_add(SdyJournal *self, const SdyJournalEntry *entry)
{
  sdy_journal_wait_until_loaded(self);
  g_array_append_vals(self->entries, entry, 1);
  append_line(self->waiting.lines, entry);
  sdy_journal_retry(self);
  g_signal_emit_by_name(self, "changed");
}

void
sdy_journal_erase(SdyJournal *self)
{
  sdy_journal_wait_until_loaded(self);
  g_array_set_size(self->entries, 0);
  g_string_truncate(self->waiting.lines, 0);
  self->waiting.erase = TRUE;
  sdy_journal_retry(self);
  g_signal_emit_by_name(self, "changed");
}

const char *
sdy_journal_get_save_error(SdyJournal *self)
{
  return self->save_error;
}

gboolean
sdy_journal_flush(SdyJournal *self)
{
  sdy_journal_wait_until_loaded(self);
  sdy_journal_retry(self);
  sdy_disk_task_wait(&self->saving);
  return self->save_error == NULL;
}

static void
sdy_journal_finalize(GObject *object)
{
  SdyJournal *self = SDY_JOURNAL(object);

  g_array_unref(self->entries);
  g_string_free(self->waiting.lines, TRUE);
  g_string_free(self->writing.lines, TRUE);
  g_free(self->save_error);
  g_free(self->path);
  G_OBJECT_CLASS(sdy_journal_parent_class)->finalize(object);
}

static void
sdy_journal_dispose(GObject *object)
{
  /* First, because that disconnects the listeners, which may be half destroyed by now. */
  G_OBJECT_CLASS(sdy_journal_parent_class)->dispose(object);
  sdy_journal_flush(SDY_JOURNAL(object));
}

static void
sdy_journal_class_init(SdyJournalClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_journal_dispose;
  G_OBJECT_CLASS(klass)->finalize = sdy_journal_finalize;
  g_signal_new("changed", SDY_TYPE_JOURNAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("save-error-changed", SDY_TYPE_JOURNAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
sdy_journal_init(SdyJournal *self)
{
  self->entries = sdy_journal_entries_new();
  self->waiting.lines = g_string_new(NULL);
  self->writing.lines = g_string_new(NULL);
}
