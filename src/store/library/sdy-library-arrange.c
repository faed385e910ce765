/* Creating, naming, ordering and deleting the user's packs and their levels. */
#include "sdy-library-private.h"

static SdyPack *
create_at(SdyLibrary *self, const char *title, SdyPack *contents, guint position)
{
  sdy_library_wait_until_loaded(self);

  SdyLibraryEntry *entry = sdy_library_add_entry(self, title != NULL ? title : "");
  if (contents != NULL)
    sdy_pack_assign(entry->pack, contents);
  sdy_entries_restore(&self->entries, entry, position);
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
  const gboolean listed = g_list_store_find(self->entries.user_packs, pack, &position);
  g_autoptr(SdyPack) copy = sdy_pack_copy(pack);

  /* Levels are told apart by identity, so the copy gets its own. */
  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    SdyLevel *level = sdy_pack_get_level(pack, i);
    g_autoptr(SdyLevel) twin = sdy_level_with_name(level, sdy_level_get_name(level));

    sdy_pack_replace(copy, i, twin);
  }
  return create_at(self, sdy_pack_get_title(pack), copy, listed ? position + 1 : G_MAXUINT);
}

/* A pack can be removed while a dialog about it is open, so that is no programmer's error. */
static SdyLibraryEntry *
find_listed(SdyLibrary *self, SdyPack *pack)
{
  SdyLibraryEntry *entry = sdy_entries_find(&self->entries, pack);

  g_return_val_if_fail(entry != NULL, NULL);

  return entry->status == SDY_ENTRY_LISTED ? entry : NULL;
}

void
sdy_library_rename_pack(SdyLibrary *self, SdyPack *pack, const char *title)
{
  SdyLibraryEntry *entry = find_listed(self, pack);

  if (entry == NULL || g_str_equal(title, sdy_pack_get_title(pack)))
    return;

  sdy_entries_save_under(&self->entries, entry, title);
  sdy_entries_save_catalog(&self->entries);
}

void
sdy_library_reorder_pack(SdyLibrary *self, SdyPack *pack, guint position)
{
  SdyLibraryEntry *entry = find_listed(self, pack);

  if (entry == NULL)
    return;

  sdy_entries_unlist(&self->entries, entry, SDY_ENTRY_LISTED);
  sdy_entries_list(&self->entries, entry, position);
  sdy_entries_save_catalog(&self->entries);
}

void
sdy_library_delete_pack(SdyLibrary *self, SdyPack *pack)
{
  SdyLibraryEntry *entry = find_listed(self, pack);

  if (entry == NULL)
    return;

  sdy_entries_unlist(&self->entries, entry, SDY_ENTRY_DELETED);
  sdy_entries_save_as_deleted(&self->entries, entry);
  sdy_entries_save_catalog(&self->entries);
  /* Its damage, if any, is no longer the library's. */
  g_signal_emit_by_name(self, "save-state-changed", pack);
  g_signal_emit_by_name(self, "problems-changed");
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

static void
hand_over(SdyLibrary *self, SdyPack *from, SdyLevel *level, guint position, SdyPack *to)
{
  const SdyLibraryEntry *source = sdy_entries_find(&self->entries, from);
  const SdyLibraryEntry *destination = sdy_entries_find(&self->entries, to);

  if (source != NULL && destination != NULL && source != destination)
    sdy_pack_file_hand_over(source->file, level, position, destination->file);
}

SdyLevel *
sdy_library_move_level(SdyLibrary *self, SdyPack *from, SdyLevel *level, SdyPack *to,
                       guint position)
{
  g_return_val_if_fail(!sdy_library_is_builtin(self, from), NULL);

  g_autoptr(SdyLevel) held = g_object_ref(level);
  guint old_position = 0;
  const gboolean found = sdy_pack_find(from, held, &old_position);

  if (found)
    sdy_pack_remove(from, old_position);

  SdyLevel *moved = sdy_library_insert_level(self, to, position, held);
  if (found)
    hand_over(self, from, held, old_position, to);
  return moved;
}

void
sdy_library_begin_batch(SdyLibrary *self)
{
  self->in_batch = TRUE;
}

void
sdy_library_end_batch(SdyLibrary *self)
{
  self->in_batch = FALSE;
  if (self->deleted_levels != NULL)
    sdy_entries_save_as_deleted(&self->entries, g_steal_pointer(&self->deleted_levels));
}

/* One level's copy has its name, and that of several has their pack's. */
guint
sdy_library_delete_level(SdyLibrary *self, SdyPack *pack, SdyLevel *level)
{
  guint position = 0;

  g_return_val_if_fail(!sdy_library_is_builtin(self, pack), G_MAXUINT);

  if (!sdy_pack_find(pack, level, &position))
    return G_MAXUINT;

  if (self->deleted_levels == NULL)
    self->deleted_levels = sdy_library_add_entry(self, sdy_level_get_name(level));
  else
    sdy_pack_set_title(self->deleted_levels->pack, sdy_pack_get_title(pack));
  sdy_pack_append(self->deleted_levels->pack, level);
  hand_over(self, pack, level, position, self->deleted_levels->pack);
  if (!self->in_batch)
    sdy_library_end_batch(self);
  sdy_pack_remove(pack, position);
  return position;
}
