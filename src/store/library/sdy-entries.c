#include "sdy-entries.h"

#include "sdy-builtin.h"
#include "sdy-disk.h"
#include "sdy-file-names.h"
#include "sdy-paths.h"

enum {
  DAYS_DELETED_ARE_KEPT = 30
};

static void
entry_free(gpointer data)
{
  SdyLibraryEntry *entry = data;

  sdy_pack_file_free(entry->file);
  g_object_unref(entry->pack);
  for (SdyLinkKind kind = 0; kind < SDY_LINK_COUNT; kind++)
    g_free(entry->links[kind].uri);
  g_free(entry);
}

static void
tidy_folders(const SdyEntries *self)
{
  const gint64 now = g_get_real_time();
  g_autofree char *base = g_path_get_dirname(self->packs_folder);

  sdy_disk_remove_leftovers(base, now);
  sdy_disk_remove_leftovers(self->packs_folder, now);
  sdy_disk_remove_leftovers(self->deleted_folder, now);
  sdy_disk_remove_old(self->deleted_folder, SDY_PACK_SUFFIX, DAYS_DELETED_ARE_KEPT, now);
}

void
sdy_entries_init(SdyEntries *self, SdyWriter *writer, const char *folder)
{
  g_autofree char *catalog_path = sdy_dup_data_path(folder, SDY_PATH_CATALOG);

  *self = (SdyEntries){
    .packs_folder = sdy_dup_data_path(folder, SDY_PATH_PACKS),
    .deleted_folder = sdy_dup_data_path(folder, SDY_PATH_DELETED),
    .catalog = sdy_catalog_new(writer, catalog_path),
    .all = g_ptr_array_new_with_free_func(entry_free),
    .packs = g_list_store_new(SDY_TYPE_PACK),
    .user_packs = g_list_store_new(SDY_TYPE_PACK),
    .n_builtin = sdy_builtin_get_count(),
    .damage = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
  };
  tidy_folders(self);
}

void
sdy_entries_clear(SdyEntries *self)
{
  g_ptr_array_unref(self->all);
  g_object_unref(self->packs);
  g_object_unref(self->user_packs);
  g_hash_table_unref(self->damage);
  sdy_catalog_free(self->catalog);
  g_free(self->packs_folder);
  g_free(self->deleted_folder);
}

SdyLibraryEntry *
sdy_entries_find_by_path(SdyEntries *self, const char *path, SdyEntryStatus status)
{
  for (guint i = 0; i < self->all->len; i++) {
    SdyLibraryEntry *entry = self->all->pdata[i];

    if (entry->status == status && g_strcmp0(sdy_pack_file_get_path(entry->file), path) == 0)
      return entry;
  }
  return NULL;
}

SdyLibraryEntry *
sdy_entries_find(SdyEntries *self, SdyPack *pack)
{
  for (guint i = 0; i < self->all->len; i++) {
    SdyLibraryEntry *entry = self->all->pdata[i];

    if (entry->pack == pack)
      return entry;
  }
  return NULL;
}

SdyLibraryEntry *
sdy_entries_get_listed(SdyEntries *self, guint position)
{
  g_autoptr(SdyPack) pack = g_list_model_get_item(G_LIST_MODEL(self->user_packs), position);

  return sdy_entries_find(self, pack);
}

void
sdy_entries_list(SdyEntries *self, SdyLibraryEntry *entry, guint position)
{
  position = MIN(position, g_list_model_get_n_items(G_LIST_MODEL(self->user_packs)));
  entry->status = SDY_ENTRY_LISTED;
  g_list_store_insert(self->packs, self->n_builtin + position, entry->pack);
  g_list_store_insert(self->user_packs, position, entry->pack);
}

void
sdy_entries_unlist(SdyEntries *self, SdyLibraryEntry *entry, SdyEntryStatus status)
{
  entry->status = status;
  if (g_list_store_find(self->user_packs, entry->pack, &entry->old_position)) {
    g_list_store_remove(self->packs, self->n_builtin + entry->old_position);
    g_list_store_remove(self->user_packs, entry->old_position);
  }
}

GHashTable *
sdy_entries_dup_claimed_paths(SdyEntries *self, const SdyLibraryEntry *except)
{
  GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->all->len; i++) {
    const SdyLibraryEntry *entry = self->all->pdata[i];

    if (entry != except && entry->status != SDY_ENTRY_GONE)
      sdy_pack_file_list_paths(entry->file, paths);
  }
  return paths;
}

static char *
dup_path(const char *folder, const char *title)
{
  return g_strconcat(folder, G_DIR_SEPARATOR_S, title, SDY_PACK_SUFFIX, NULL);
}

static gboolean
another_has_title(SdyEntries *self, const SdyLibraryEntry *entry, const char *title)
{
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->packs)); i++) {
    g_autoptr(SdyPack) pack = g_list_model_get_item(G_LIST_MODEL(self->packs), i);

    if (pack != entry->pack && g_str_equal(sdy_pack_get_title(pack), title))
      return TRUE;
  }
  return FALSE;
}

static char *
dup_free_title(SdyEntries *self, const SdyLibraryEntry *entry, const char *folder,
               const char *wanted)
{
  g_autoptr(GHashTable) claimed = sdy_entries_dup_claimed_paths(self, entry);
  g_autofree char *stem = sdy_file_name_for(wanted);

  for (guint number = 1;; number++) {
    g_autofree char *title = number > 1 ? sdy_name_with_number(stem, number) : g_strdup(stem);
    g_autofree char *path = dup_path(folder, title);
    const gboolean taken = g_hash_table_contains(claimed, path) ||
                           (sdy_disk_exists(path) && !sdy_pack_file_is_at(entry->file, path)) ||
                           (folder == self->packs_folder && another_has_title(self, entry, title));

    if (!taken)
      return g_steal_pointer(&title);
  }
}

void
sdy_entries_save_under(SdyEntries *self, SdyLibraryEntry *entry, const char *title)
{
  g_autofree char *free_title = dup_free_title(self, entry, self->packs_folder, title);
  g_autofree char *path = dup_path(self->packs_folder, free_title);

  sdy_pack_file_save_as(entry->file, path);
  sdy_pack_set_title(entry->pack, free_title);
}

void
sdy_entries_save_as_deleted(SdyEntries *self, SdyLibraryEntry *entry)
{
  g_autofree char *title =
      dup_free_title(self, entry, self->deleted_folder, sdy_pack_get_title(entry->pack));
  g_autofree char *path = dup_path(self->deleted_folder, title);

  sdy_pack_file_save_as(entry->file, path);
}

void
sdy_entries_restore(SdyEntries *self, SdyLibraryEntry *entry, guint position)
{
  sdy_entries_save_under(self, entry, sdy_pack_get_title(entry->pack));
  sdy_entries_list(self, entry, position);
  sdy_entries_save_catalog(self);
}

void
sdy_entries_save_catalog(SdyEntries *self)
{
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(SdyCatalogRow));
  g_autoptr(GList) damaged = g_hash_table_get_keys(self->damage);
  const SdyLibraryEntry *entry = NULL;

  /* Which packs there are is not known. */
  if (g_hash_table_contains(self->damage, self->packs_folder))
    return;

  for (guint i = 0; (entry = sdy_entries_get_listed(self, i)) != NULL; i++)
    g_array_append_vals(rows, &(SdyCatalogRow){ sdy_pack_file_get_path(entry->file), entry->links },
                        1);
  /* A damaged file may yet be mended. */
  for (const GList *link = damaged; link != NULL; link = link->next)
    g_array_append_vals(rows, &(SdyCatalogRow){ link->data }, 1);
  sdy_catalog_save(self->catalog, rows);
}
