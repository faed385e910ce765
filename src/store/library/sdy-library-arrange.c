/* Creating, naming, ordering and deleting the user's packs and their levels. */
#include "sdy-library-private.h"

#include "sdy-file-names.h"

static char *
dup_path(const char *folder, const char *title)
{
  return g_strconcat(folder, G_DIR_SEPARATOR_S, title, SDY_PACK_SUFFIX, NULL);
}

static gboolean
another_has_title(SdyLibrary *self, const SdyLibraryEntry *entry, const char *title)
{
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->packs)); i++) {
    g_autoptr(SdyPack) pack = g_list_model_get_item(G_LIST_MODEL(self->packs), i);

    if (pack != entry->pack && g_str_equal(sdy_pack_get_title(pack), title))
      return TRUE;
  }
  return FALSE;
}

static char *
dup_free_title(SdyLibrary *self, const SdyLibraryEntry *entry, const char *folder,
               const char *wanted)
{
  g_autoptr(GHashTable) claimed = sdy_library_dup_claimed_paths(self, entry);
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
sdy_library_file_under(SdyLibrary *self, SdyLibraryEntry *entry, const char *title)
{
  g_autofree char *free_title = dup_free_title(self, entry, self->packs_folder, title);
  g_autofree char *path = dup_path(self->packs_folder, free_title);

  sdy_pack_file_save_as(entry->file, path);
  sdy_pack_set_title(entry->pack, free_title);
}

void
sdy_library_file_as_deleted(SdyLibrary *self, SdyLibraryEntry *entry)
{
  g_autofree char *title =
      dup_free_title(self, entry, self->deleted_folder, sdy_pack_get_title(entry->pack));
  g_autofree char *path = dup_path(self->deleted_folder, title);

  sdy_pack_file_save_as(entry->file, path);
}

static void
put_in_library(SdyLibrary *self, SdyLibraryEntry *entry, guint position)
{
  sdy_library_file_under(self, entry, sdy_pack_get_title(entry->pack));
  sdy_library_list(self, entry, position);
  sdy_library_save_catalog(self);
}

static SdyPack *
create_at(SdyLibrary *self, const char *title, SdyPack *contents, guint position)
{
  sdy_library_wait_until_loaded(self);

  SdyLibraryEntry *entry = sdy_library_add_entry(self, title != NULL ? title : "");
  if (contents != NULL)
    sdy_pack_assign(entry->pack, contents);
  put_in_library(self, entry, position);
  return entry->pack;
}

SdyPack *
sdy_library_create_pack(SdyLibrary *self, const char *title, SdyPack *contents)
{
  return create_at(self, title, contents, G_MAXUINT);
}

SdyPack *
sdy_library_duplicate_pack(SdyLibrary *self, SdyPack *pack)
{
  guint position = 0;
  const gboolean listed = g_list_store_find(self->user_packs, pack, &position);
  g_autoptr(SdyPack) copy = sdy_pack_copy(pack);

  /* Levels are told apart by identity, so the copy gets its own. */
  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    SdyLevel *level = sdy_pack_get_level(pack, i);
    g_autoptr(SdyLevel) twin = sdy_level_with_name(level, sdy_level_get_name(level));

    sdy_pack_replace(copy, i, twin);
  }
  return create_at(self, sdy_pack_get_title(pack), copy, listed ? position + 1 : G_MAXUINT);
}

/* A dialog may outlast its pack, so one that is no longer listed is no programmer's error. */
static SdyLibraryEntry *
find_listed(SdyLibrary *self, SdyPack *pack)
{
  SdyLibraryEntry *entry = sdy_library_find_entry(self, pack);

  g_return_val_if_fail(entry != NULL, NULL);

  return entry->status == SDY_ENTRY_LISTED ? entry : NULL;
}

void
sdy_library_rename_pack(SdyLibrary *self, SdyPack *pack, const char *title)
{
  SdyLibraryEntry *entry = find_listed(self, pack);

  if (entry == NULL || g_str_equal(title, sdy_pack_get_title(pack)))
    return;

  sdy_library_file_under(self, entry, title);
  sdy_library_save_catalog(self);
}

void
sdy_library_reorder_pack(SdyLibrary *self, SdyPack *pack, guint position)
{
  SdyLibraryEntry *entry = find_listed(self, pack);

  if (entry == NULL)
    return;

  sdy_library_unlist(self, entry, SDY_ENTRY_LISTED);
  sdy_library_list(self, entry, position);
  sdy_library_save_catalog(self);
}

void
sdy_library_delete_pack(SdyLibrary *self, SdyPack *pack)
{
  SdyLibraryEntry *entry = find_listed(self, pack);

  if (entry == NULL)
    return;

  sdy_library_unlist(self, entry, SDY_ENTRY_DELETED);
  sdy_library_file_as_deleted(self, entry);
  sdy_library_save_catalog(self);
  /* Its failure or damage, if any, is no longer the library's. */
  g_signal_emit_by_name(self, "save-state-changed", pack);
  g_signal_emit_by_name(self, "damage-changed");
}

void
sdy_library_restore_pack(SdyLibrary *self, SdyPack *pack)
{
  SdyLibraryEntry *entry = sdy_library_find_entry(self, pack);

  g_return_if_fail(entry != NULL);

  if (entry->status == SDY_ENTRY_LISTED)
    return;

  put_in_library(self, entry, entry->old_position);
  g_signal_emit_by_name(self, "save-state-changed", pack);
}

SdyLevel *
sdy_library_insert_level(SdyLibrary *self, SdyPack *pack, guint position, SdyLevel *level)
{
  g_return_val_if_fail(!sdy_library_is_builtin(self, pack), NULL);

  g_autofree char *name = sdy_pack_dup_free_name(pack, level, NULL);
  g_autoptr(SdyLevel) named = g_str_equal(name, sdy_level_get_name(level))
                                  ? g_object_ref(level)
                                  : sdy_level_with_name(level, name);

  sdy_pack_insert(pack, MIN(position, sdy_pack_get_n_levels(pack)), named);
  return named;
}

SdyLevel *
sdy_library_move_level(SdyLibrary *self, SdyPack *from, SdyLevel *level, SdyPack *to,
                       guint position)
{
  g_return_val_if_fail(!sdy_library_is_builtin(self, from), NULL);

  g_autoptr(SdyLevel) held = g_object_ref(level);
  const SdyLibraryEntry *destination = sdy_library_find_entry(self, to);
  guint old_position = 0;

  if (sdy_pack_find(from, held, &old_position))
    sdy_pack_remove(from, old_position);

  SdyLevel *moved = sdy_library_insert_level(self, to, position, held);
  /* Ahead of the pack that it left, so that a kill between the two leaves it in both. */
  if (destination != NULL && to != from)
    sdy_pack_file_sync(destination->file);
  return moved;
}

guint
sdy_library_delete_level(SdyLibrary *self, SdyPack *pack, SdyLevel *level)
{
  guint position = 0;

  g_return_val_if_fail(!sdy_library_is_builtin(self, pack), G_MAXUINT);

  if (!sdy_pack_find(pack, level, &position))
    return G_MAXUINT;

  SdyLibraryEntry *copy = sdy_library_add_entry(self, sdy_level_get_name(level));
  sdy_pack_append(copy->pack, level);
  sdy_library_file_as_deleted(self, copy);
  sdy_pack_remove(pack, position);
  return position;
}
