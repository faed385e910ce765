/* Finding the pack files in the user's folder, at start and whenever it changes. */
#include "sdy-file-names.h"
#include "sdy-library-private.h"

#include <glib/gi18n.h>

enum {
  SCAN_DELAY_MS = 250, /* lets the other program finish writing */
  DAYS_DELETED_ARE_KEPT = 30,
};

typedef struct {
  char *path;
  guint rank;
  SdyPack *contents; /* NULL if it is damaged */
  SdyDigest digest;
  GError *error;
} Find;

/* The other thread reads only the library's folder names, which never change. */
typedef struct {
  SdyLibrary *library;
  gboolean first;
  GHashTable *claimed;
  GKeyFile *catalog; /* read by the first scan */
  GArray *finds;
} Scan;

static void
find_clear(gpointer data)
{
  Find *find = data;

  g_free(find->path);
  g_clear_object(&find->contents);
  g_clear_error(&find->error);
}

static int
compare_finds(gconstpointer a, gconstpointer b)
{
  const Find *first = a;
  const Find *second = b;

  if (first->rank != second->rank)
    return first->rank < second->rank ? -1 : 1;
  return strcmp(first->path, second->path);
}

static gboolean
is_pack_name(const char *name)
{
  return name[0] != '.' && g_str_has_suffix(name, SDY_PACK_SUFFIX);
}

static void
read_pack(Scan *scan, const char *path)
{
  Find find = { .path = g_strdup(path) };
  g_autoptr(GBytes) bytes = sdy_disk_read(path, &find.error);

  if (bytes != NULL) {
    find.contents = sdy_pack_file_parse(bytes, &find.error);
    find.digest = sdy_digest_bytes(bytes);
  }
  if (scan->first)
    find.rank = sdy_catalog_get_rank(scan->catalog, path);
  g_array_append_val(scan->finds, find);
}

static void
tidy_folders(const SdyLibrary *self)
{
  const gint64 now = g_get_real_time();
  g_autofree char *base = g_path_get_dirname(self->catalog_path);

  sdy_disk_remove_leftovers(base, now);
  sdy_disk_remove_leftovers(self->packs_folder, now);
  sdy_disk_remove_leftovers(self->deleted_folder, now);
  sdy_disk_remove_old(self->deleted_folder, SDY_PACK_SUFFIX, DAYS_DELETED_ARE_KEPT, now);
}

static void
run_scan(gpointer data)
{
  Scan *scan = data;
  const char *folder = scan->library->packs_folder;
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  const char *name = NULL;

  if (scan->first) {
    tidy_folders(scan->library);
    scan->catalog = sdy_catalog_load(scan->library->catalog_path);
  }
  while (dir != NULL && (name = g_dir_read_name(dir)) != NULL) {
    g_autofree char *path = g_build_filename(folder, name, NULL);

    if (is_pack_name(name) && !g_hash_table_contains(scan->claimed, path))
      read_pack(scan, path);
  }
  g_array_sort(scan->finds, compare_finds);
}

char *
sdy_library_say_damage(const char *path, const char *cause)
{
  g_autofree char *name = sdy_shown_name_of_path(path);

  /* Translators: a file's name, then the cause. */
  return g_strdup_printf(_("“%s” cannot be read and has been left as it is: %s"), name, cause);
}

static SdyLibraryEntry *
find_by_path(SdyLibrary *self, const char *path, SdyEntryStatus status)
{
  for (guint i = 0; i < self->entries->len; i++) {
    SdyLibraryEntry *entry = self->entries->pdata[i];

    if (entry->status == status && g_strcmp0(sdy_pack_file_get_path(entry->file), path) == 0)
      return entry;
  }
  return NULL;
}

/* A file that comes back rejoins its old pack, which an editor may still be holding. */
static void
add_find(SdyLibrary *self, const Find *find)
{
  SdyLibraryEntry *entry = find_by_path(self, find->path, SDY_ENTRY_GONE);

  if (entry == NULL) {
    g_autofree char *title = sdy_title_of_path(find->path);

    entry = sdy_library_add_entry(self, title);
    entry->old_position = G_MAXUINT;
    sdy_catalog_get_links(self->catalog, find->path, entry->links);
  }
  sdy_pack_file_adopt(entry->file, find->path, find->contents, find->digest);
  sdy_library_list(self, entry, entry->old_position);
}

/* Takes `damage`, and tells of what is new in it. */
static void
set_damage(SdyLibrary *self, GHashTable *damage)
{
  g_autoptr(GHashTable) old = self->damage;
  g_autoptr(GPtrArray) news = g_ptr_array_new();
  GHashTableIter iter;
  gpointer path;
  gpointer sentence;

  self->damage = damage;
  for (g_hash_table_iter_init(&iter, damage); g_hash_table_iter_next(&iter, &path, &sentence);) {
    if (g_strcmp0(g_hash_table_lookup(old, path), sentence) != 0)
      g_ptr_array_add(news, g_strdup(sentence));
  }
  if (news->len > 0 || g_hash_table_size(old) != g_hash_table_size(damage))
    g_signal_emit_by_name(self, "damage-changed");
  for (guint i = 0; i < news->len; i++)
    sdy_library_notice(self, news->pdata[i]);
}

static void
end_scan(gpointer data)
{
  g_autofree Scan *scan = data;
  SdyLibrary *self = scan->library;
  g_autoptr(GHashTable) claimed = sdy_library_dup_claimed_paths(self, NULL);
  GHashTable *damage = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

  if (scan->first)
    self->catalog = scan->catalog;
  for (guint i = 0; i < scan->finds->len; i++) {
    const Find *find = &g_array_index(scan->finds, Find, i);

    /* It may have been one of ours, caught while it was being created or renamed. */
    if (g_hash_table_contains(claimed, find->path) || !sdy_disk_exists(find->path))
      continue;
    if (find->contents != NULL)
      add_find(self, find);
    else
      g_hash_table_insert(damage, g_strdup(find->path),
                          sdy_library_say_damage(find->path, find->error->message));
  }
  g_array_unref(scan->finds);
  g_hash_table_unref(scan->claimed);

  self->loaded = TRUE;
  set_damage(self, damage);
  if (scan->first)
    g_signal_emit_by_name(self, "loaded");
}

static void
start_scan(SdyLibrary *self)
{
  Scan *scan = g_new0(Scan, 1);

  scan->library = self;
  scan->first = !self->loaded;
  scan->claimed = sdy_library_dup_claimed_paths(self, NULL);
  scan->finds = g_array_new(FALSE, FALSE, sizeof(Find));
  g_array_set_clear_func(scan->finds, find_clear);
  sdy_job_start(&self->scan, run_scan, end_scan, scan);
}

static gboolean
on_scan_timer(gpointer data)
{
  SdyLibrary *self = data;

  if (self->scan != NULL)
    return G_SOURCE_CONTINUE;

  self->scan_timer = 0;
  start_scan(self);
  return G_SOURCE_REMOVE;
}

void
sdy_library_scan_soon(SdyLibrary *self)
{
  if (self->scan_timer == 0)
    self->scan_timer = g_timeout_add(SCAN_DELAY_MS, on_scan_timer, self);
}

/* Our own saves come here too. The pack file knows them by their digest. */
static void
on_folder_changed(SdyLibrary *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  g_autofree char *name = g_file_get_basename(file);
  const SdyLibraryEntry *entry = find_by_path(self, g_file_peek_path(file), SDY_ENTRY_LISTED);

  if (entry != NULL)
    sdy_pack_file_sync_soon(entry->file);
  else if (is_pack_name(name))
    sdy_library_scan_soon(self);
}

void
sdy_library_watch_folder(SdyLibrary *self)
{
  g_autoptr(GFile) folder = g_file_new_for_path(self->packs_folder);

  /* If either fails, the first save says why, and each save still checks for outside changes. */
  g_mkdir_with_parents(self->packs_folder, 0700);
  self->monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_folder_changed), self,
                            G_CONNECT_SWAPPED);
  start_scan(self);
}

void
sdy_library_stop_watching(SdyLibrary *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_handle_id(&self->scan_timer, g_source_remove);
}

void
sdy_library_wait_until_loaded(SdyLibrary *self)
{
  if (!self->loaded)
    sdy_job_wait(&self->scan);
}
