#include "sdy-record-store.h"

#include "sdy-disk.h"
#include "sdy-record.h"
#include "sdy-settings.h"

/* Changes that are not written yet. Writing them twice does no harm. */
typedef struct {
  gboolean clear;     /* before the rest */
  GHashTable *others; /* "kind/id" to its record, or to NULL for a removal */
  char *latest_board; /* or NULL */
} Changes;

struct SdyRecordStore {
  SdySaver *saver;
  SdyRecordsFunc on_read;
  gpointer owner;
  Changes waiting;
  gboolean unread; /* the owner has not had all the stored records */

  /* The other thread's, during a save: */
  GSettings *archive;
  GSettings *board;
  char *archive_path; /* NULL unless it is a key file */
  Changes writing;
  GStrv found; /* if `unread` */
};

static Changes
changes_new(void)
{
  return (Changes){ .others = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free) };
}

static void
changes_clear(Changes *changes)
{
  g_hash_table_unref(changes->others);
  g_free(changes->latest_board);
}

static char *
dup_key(const char *record)
{
  return g_strndup(record, strcspn(record, "?"));
}

static gboolean
has_key(const char *record, const char *key)
{
  return record != NULL && g_str_has_prefix(record, key) && record[strlen(key)] == '?';
}

/* Takes both. */
static void
change_record(Changes *changes, char *key, char *record)
{
  if (has_key(changes->latest_board, key))
    g_clear_pointer(&changes->latest_board, g_free);
  g_hash_table_replace(changes->others, key, record);
}

/* Takes `record`. */
static void
change_latest_board(Changes *changes, char *record)
{
  g_autofree char *key = dup_key(record);
  char *old = changes->latest_board;

  changes->latest_board = record;
  if (old != NULL && !has_key(old, key))
    change_record(changes, dup_key(old), old);
  else
    g_free(old);
}

/* Moves everything from `later`, which does not clear, into `changes`. */
static void
add_later_changes(Changes *changes, Changes *later)
{
  GHashTableIter iter;
  gpointer key;
  gpointer record;

  for (g_hash_table_iter_init(&iter, later->others); g_hash_table_iter_next(&iter, &key, &record);
       g_hash_table_iter_steal(&iter))
    change_record(changes, key, record);
  if (later->latest_board != NULL)
    change_latest_board(changes, g_steal_pointer(&later->latest_board));
}

/* One stray quote makes GSettings give up on the whole list. Records hold no quotes or spaces, so
 * those that are intact can still be picked out of the file. */
static GStrv
salvage_records(const char *path, GError **error)
{
  g_autoptr(GStrvBuilder) records = g_strv_builder_new();
  g_autoptr(GBytes) bytes = path != NULL ? sdy_disk_read_stored(path, error) : g_bytes_new(NULL, 0);

  if (bytes == NULL)
    return NULL;

  g_autoptr(GString) text =
      g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize) g_bytes_get_size(bytes));
  for (char *byte = text->str; byte < text->str + text->len; byte++) {
    if (!g_ascii_isgraph(*byte) || *byte == '\'' || *byte == '"')
      *byte = '\0';
  }
  for (const char *piece = text->str; piece < text->str + text->len; piece += strlen(piece) + 1) {
    if (strchr(piece, '?') != NULL)
      g_strv_builder_add(records, piece);
  }
  return g_strv_builder_end(records);
}

static GStrv
read_archive(const SdyRecordStore *store, GError **error)
{
  if (!sdy_settings_reload(store->archive, error))
    return NULL;

  g_autoptr(GVariant) value = g_settings_get_user_value(store->archive, "records");
  return value != NULL ? g_variant_dup_strv(value, NULL)
                       : salvage_records(store->archive_path, error);
}

static char *
read_board(const SdyRecordStore *store, GError **error)
{
  return sdy_settings_reload(store->board, error) ? g_settings_get_string(store->board, "record")
                                                  : NULL;
}

/* Sets `found` to what can be read. FALSE unless that is everything. */
static gboolean
read_all(SdyRecordStore *store, GError **error)
{
  g_autoptr(GStrvBuilder) records = g_strv_builder_new();
  g_auto(GStrv) archive = read_archive(store, error);
  g_autofree char *board = read_board(store, archive != NULL ? error : NULL);

  if (archive != NULL)
    g_strv_builder_addv(records, (const char **) archive);
  if (board != NULL)
    g_strv_builder_add(records, board);
  store->found = g_strv_builder_end(records);
  return archive != NULL && board != NULL;
}

static gboolean
write_archive(const SdyRecordStore *store, const Changes *changes, GError **error)
{
  if (!changes->clear && g_hash_table_size(changes->others) == 0)
    return TRUE;

  g_auto(GStrv) stored = changes->clear ? g_new0(char *, 1) : read_archive(store, error);
  if (stored == NULL)
    return FALSE;

  g_autoptr(GPtrArray) records = g_ptr_array_new();
  for (char **old = stored; *old != NULL; old++) {
    g_autofree char *key = dup_key(*old);
    const char *record = g_hash_table_lookup(changes->others, key);

    if (!g_hash_table_contains(changes->others, key))
      g_ptr_array_add(records, *old);
    else if (record != NULL && sdy_record_outranks(*old, record))
      g_hash_table_replace(changes->others, g_steal_pointer(&key), g_strdup(*old));
  }

  g_autoptr(GList) changed = g_hash_table_get_values(changes->others);
  for (const GList *link = changed; link != NULL; link = link->next) {
    if (link->data != NULL)
      g_ptr_array_add(records, link->data);
  }
  return sdy_settings_write(store->archive, "records",
                            g_variant_new_strv((const char **) records->pdata, records->len),
                            error);
}

/* The board in the board file, which may be another copy's, is replaced only once the archive has
 * it or its solve. Apart from that, one file's failure does not hold up the other. */
static gboolean
write_changes(const SdyRecordStore *store, Changes *changes, GError **error)
{
  g_autoptr(GError) board_error = NULL;
  g_autofree char *old = read_board(store, &board_error);
  g_autofree char *key = dup_key(old != NULL ? old : "");
  const gboolean keeps_its_pond = *key == '\0' || has_key(changes->latest_board, key);
  const gboolean has_change = g_hash_table_contains(changes->others, key);
  const gboolean removed =
      changes->clear || (has_change && g_hash_table_lookup(changes->others, key) == NULL);

  if (changes->latest_board != NULL && !keeps_its_pond && !has_change && !removed)
    g_hash_table_insert(changes->others, g_strdup(key), g_strdup(old));

  const gboolean archived = write_archive(store, changes, error);
  const char *board = changes->latest_board != NULL ? changes->latest_board : "";
  if (old != NULL && (archived || keeps_its_pond) && (*board != '\0' || (removed && *old != '\0')))
    sdy_settings_write(store->board, "record", g_variant_new_string(board), &board_error);
  if (archived && board_error != NULL) {
    g_propagate_error(error, g_steal_pointer(&board_error));
    return FALSE;
  }
  return archived;
}

static gpointer
begin_save(gpointer owner)
{
  SdyRecordStore *store = owner;

  store->writing = store->waiting;
  store->waiting = changes_new();
  return store;
}

static gboolean
run_save(gpointer data, GError **error)
{
  SdyRecordStore *store = data;
  const char *path = store->archive_path;

  /* The lock needs the folder. If that cannot be made, the write says why. */
  if (path != NULL)
    sdy_disk_make_parent(path, NULL);

  g_auto(SdyDiskLock) lock = path != NULL ? sdy_disk_lock(path) : -1;
  return write_changes(store, &store->writing, error) && (!store->unread || read_all(store, error));
}

static void
end_save(gpointer owner, gpointer data, gboolean succeeded)
{
  SdyRecordStore *store = owner;
  g_auto(GStrv) found = g_steal_pointer(&store->found);
  Changes spent = store->writing;

  if (!succeeded && !store->waiting.clear) {
    spent = store->waiting;
    store->waiting = store->writing;
    add_later_changes(&store->waiting, &spent);
  }
  changes_clear(&spent);

  /* A removal that is waiting would be undone, so then the next save reads them again. */
  if (succeeded && found != NULL && !store->waiting.clear &&
      g_hash_table_size(store->waiting.others) == 0) {
    store->unread = FALSE;
    store->on_read(store->owner, found);
  }
}

GStrv
sdy_record_store_peek(void)
{
  g_autofree char *path = sdy_settings_dup_part_path("progress");

  if (path != NULL || !sdy_settings_are_installed())
    return salvage_records(path, NULL);

  g_autoptr(GSettings) archive = sdy_settings_new_for_part("progress");
  return g_settings_get_strv(archive, "records");
}

SdyRecordStore *
sdy_record_store_new(SdyWriter *writer, SdyRecordsFunc on_read, gpointer owner)
{
  static const SdySaverKind kind = { begin_save, run_save, end_save, sdy_say_progress_not_saved };
  SdyRecordStore *store = g_new(SdyRecordStore, 1);

  *store = (SdyRecordStore){ sdy_saver_new(writer, &kind, store),
                             on_read,
                             owner,
                             changes_new(),
                             .archive = sdy_settings_new_for_part("progress"),
                             .board = sdy_settings_new_for_part("board"),
                             .archive_path = sdy_settings_dup_part_path("progress") };
  store->unread = !read_all(store, NULL);

  g_auto(GStrv) found = g_steal_pointer(&store->found);
  on_read(owner, found);
  if (store->unread)
    sdy_saver_read(store->saver, 0);
  return store;
}

void
sdy_record_store_free(SdyRecordStore *store)
{
  sdy_saver_flush(store->saver);
  sdy_saver_free(store->saver);
  changes_clear(&store->waiting);
  g_object_unref(store->archive);
  g_object_unref(store->board);
  g_free(store->archive_path);
  g_free(store);
}

void
sdy_record_store_put(SdyRecordStore *store, char *record)
{
  change_record(&store->waiting, dup_key(record), record);
  sdy_saver_save(store->saver, 0);
}

void
sdy_record_store_put_latest_board(SdyRecordStore *store, char *record)
{
  change_latest_board(&store->waiting, record);
  sdy_saver_save(store->saver, 0);
}

void
sdy_record_store_remove(SdyRecordStore *store, const char *kind, const char *id)
{
  change_record(&store->waiting, g_strconcat(kind, "/", id, NULL), NULL);
  sdy_saver_save(store->saver, 0);
}

void
sdy_record_store_clear(SdyRecordStore *store)
{
  changes_clear(&store->waiting);
  store->waiting = changes_new();
  store->waiting.clear = TRUE;
  sdy_saver_save(store->saver, 0);
}
