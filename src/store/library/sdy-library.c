/* The library's lists, and what it does when one of its pack files has news. */
#include "sdy-library-private.h"

#include "sdy-builtin.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(SdyLibrary, sdy_library, G_TYPE_OBJECT)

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
sdy_library_dispose(GObject *object)
{
  SdyLibrary *self = SDY_LIBRARY(object);

  /* First, because that disconnects the listeners, whose own ends may have come. */
  G_OBJECT_CLASS(sdy_library_parent_class)->dispose(object);
  sdy_job_wait(&self->scan);
  sdy_library_flush(self);
  sdy_library_stop_watching(self);
}

static void
sdy_library_finalize(GObject *object)
{
  SdyLibrary *self = SDY_LIBRARY(object);

  g_ptr_array_unref(self->entries);
  g_object_unref(self->packs);
  g_object_unref(self->user_packs);
  g_hash_table_unref(self->damage);
  g_clear_pointer(&self->catalog, g_key_file_unref);
  g_free(self->packs_folder);
  g_free(self->deleted_folder);
  g_free(self->catalog_path);
  G_OBJECT_CLASS(sdy_library_parent_class)->finalize(object);
}

static void
sdy_library_class_init(SdyLibraryClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_library_dispose;
  G_OBJECT_CLASS(klass)->finalize = sdy_library_finalize;
  g_signal_new("loaded", SDY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("notice", SDY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("save-state-changed", SDY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, SDY_TYPE_PACK);
  g_signal_new("damage-changed", SDY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
sdy_library_init(SdyLibrary *self)
{
  self->packs = g_list_store_new(SDY_TYPE_PACK);
  self->user_packs = g_list_store_new(SDY_TYPE_PACK);
  self->entries = g_ptr_array_new_with_free_func(entry_free);
  self->damage = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

SdyLibrary *
sdy_library_new(const char *folder)
{
  SdyLibrary *self = g_object_new(SDY_TYPE_LIBRARY, NULL);
  g_autofree char *usual = g_build_filename(g_get_user_data_dir(), "soduckyou", NULL);
  g_autofree char *base = g_canonicalize_filename(folder != NULL ? folder : usual, NULL);

  self->packs_folder = g_build_filename(base, "packs", NULL);
  self->deleted_folder = g_build_filename(base, "deleted", NULL);
  self->catalog_path = g_build_filename(base, "library.ini", NULL);
  sdy_library_watch_folder(self);

  self->n_builtin = sdy_builtin_get_count();
  for (guint i = 0; i < self->n_builtin; i++) {
    g_autoptr(SdyPack) pack = sdy_builtin_load(i);

    g_list_store_append(self->packs, pack);
  }
  return self;
}

gboolean
sdy_library_is_loaded(SdyLibrary *self)
{
  return self->loaded;
}

GListModel *
sdy_library_get_packs(SdyLibrary *self)
{
  return G_LIST_MODEL(self->packs);
}

GListModel *
sdy_library_get_user_packs(SdyLibrary *self)
{
  return G_LIST_MODEL(self->user_packs);
}

gboolean
sdy_library_is_builtin(SdyLibrary *self, SdyPack *pack)
{
  guint position = 0;

  return pack != NULL && g_list_store_find(self->packs, pack, &position) &&
         position < self->n_builtin;
}

SdyLibraryEntry *
sdy_library_find_entry(SdyLibrary *self, SdyPack *pack)
{
  for (guint i = 0; i < self->entries->len; i++) {
    SdyLibraryEntry *entry = self->entries->pdata[i];

    if (entry->pack == pack)
      return entry;
  }
  return NULL;
}

SdyLibraryEntry *
sdy_library_get_listed(SdyLibrary *self, guint position)
{
  g_autoptr(SdyPack) pack = g_list_model_get_item(G_LIST_MODEL(self->user_packs), position);

  return sdy_library_find_entry(self, pack);
}

void
sdy_library_list(SdyLibrary *self, SdyLibraryEntry *entry, guint position)
{
  position = MIN(position, g_list_model_get_n_items(G_LIST_MODEL(self->user_packs)));
  entry->status = SDY_ENTRY_LISTED;
  g_list_store_insert(self->packs, self->n_builtin + position, entry->pack);
  g_list_store_insert(self->user_packs, position, entry->pack);
}

void
sdy_library_unlist(SdyLibrary *self, SdyLibraryEntry *entry, SdyEntryStatus status)
{
  entry->status = status;
  if (g_list_store_find(self->user_packs, entry->pack, &entry->old_position)) {
    g_list_store_remove(self->packs, self->n_builtin + entry->old_position);
    g_list_store_remove(self->user_packs, entry->old_position);
  }
}

GHashTable *
sdy_library_dup_claimed_paths(SdyLibrary *self, const SdyLibraryEntry *except)
{
  GHashTable *paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->entries->len; i++) {
    const SdyLibraryEntry *entry = self->entries->pdata[i];

    if (entry != except && entry->status != SDY_ENTRY_GONE)
      sdy_pack_file_list_paths(entry->file, paths);
  }
  return paths;
}

void
sdy_library_notice(SdyLibrary *self, char *sentence)
{
  g_signal_emit_by_name(self, "notice", sentence);
  g_free(sentence);
}

static char *
dup_damage_sentence(const SdyLibraryEntry *entry)
{
  const char *cause = sdy_pack_file_get_damage(entry->file);

  return cause != NULL ? sdy_library_say_damage(sdy_pack_file_get_path(entry->file), cause) : NULL;
}

static void
keep_both(SdyLibrary *self, SdyLibraryEntry *entry)
{
  g_autofree char *title = g_strdup(sdy_pack_get_title(entry->pack));

  sdy_library_file_under(self, entry, title);
  sdy_library_save_catalog(self);
  sdy_library_scan_soon(self);
  sdy_library_notice(
      self,
      /* Translators: a pack's title, then the title that the user's own version has now. */
      g_strdup_printf(_("“%s” was changed by another program. Your version is kept as “%s”."),
                      title, sdy_pack_get_title(entry->pack)));
}

static void
on_listed_event(SdyLibrary *self, SdyLibraryEntry *entry, SdyPackEvent event)
{
  const char *title = sdy_pack_get_title(entry->pack);

  if (event == SDY_PACK_EVENT_STATE) {
    g_signal_emit_by_name(self, "save-state-changed", entry->pack);
  } else if (event == SDY_PACK_EVENT_DISPLACED) {
    keep_both(self, entry);
  } else if (event == SDY_PACK_EVENT_RELOADED) {
    /* Translators: %s is a pack's title. */
    sdy_library_notice(
        self,
        g_strdup_printf(_("“%s” was changed by another program and has been reloaded."), title));
  } else if (event == SDY_PACK_EVENT_GONE) {
    sdy_library_unlist(self, entry, SDY_ENTRY_GONE);
    sdy_library_scan_soon(self);
    /* Translators: %s is a pack's title. */
    sdy_library_notice(
        self,
        g_strdup_printf(_("The file of “%s” was moved or removed by another program."), title));
  } else if (event == SDY_PACK_EVENT_DAMAGE) {
    g_signal_emit_by_name(self, "damage-changed");
    if (sdy_pack_file_get_damage(entry->file) != NULL)
      sdy_library_notice(self, dup_damage_sentence(entry));
  }
}

static void
on_pack_event(SdyPackEvent event, gpointer data)
{
  SdyLibraryEntry *entry = data;
  SdyLibrary *self = entry->library;

  if (entry->status == SDY_ENTRY_LISTED)
    on_listed_event(self, entry, event);
  else if (entry->status == SDY_ENTRY_GONE && event == SDY_PACK_EVENT_EDITED)
    sdy_library_restore_pack(self, entry->pack);
  else if (event == SDY_PACK_EVENT_DISPLACED)
    sdy_library_file_as_deleted(self, entry);
  else if (event == SDY_PACK_EVENT_STATE && sdy_pack_file_get_error(entry->file) != NULL)
    sdy_library_notice(self, g_strdup(sdy_pack_file_get_error(entry->file)));
}

SdyLibraryEntry *
sdy_library_add_entry(SdyLibrary *self, const char *title)
{
  SdyLibraryEntry *entry = g_new0(SdyLibraryEntry, 1);

  entry->library = self;
  entry->pack = sdy_pack_new(title);
  entry->file = sdy_pack_file_new(entry->pack, on_pack_event, entry);
  entry->status = SDY_ENTRY_DELETED;
  g_ptr_array_add(self->entries, entry);
  return entry;
}

GStrv
sdy_library_dup_damage(SdyLibrary *self)
{
  g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();
  g_autoptr(GList) found =
      g_list_sort(g_hash_table_get_values(self->damage), (GCompareFunc) g_strcmp0);
  const SdyLibraryEntry *entry = NULL;

  for (const GList *link = found; link != NULL; link = link->next)
    g_strv_builder_add(sentences, link->data);
  for (guint i = 0; (entry = sdy_library_get_listed(self, i)) != NULL; i++) {
    g_autofree char *sentence = dup_damage_sentence(entry);

    if (sentence != NULL)
      g_strv_builder_add(sentences, sentence);
  }
  return g_strv_builder_end(sentences);
}

SdySaveState
sdy_library_get_save_state(SdyLibrary *self, SdyPack *pack)
{
  const SdyLibraryEntry *entry = sdy_library_find_entry(self, pack);

  return entry != NULL ? sdy_pack_file_get_state(entry->file) : SDY_SAVE_STATE_SAVED;
}

const char *
sdy_library_get_save_error(SdyLibrary *self, SdyPack *pack)
{
  const SdyLibraryEntry *entry = sdy_library_find_entry(self, pack);

  return entry != NULL ? sdy_pack_file_get_error(entry->file) : NULL;
}

SdyPack *
sdy_library_get_failed_pack(SdyLibrary *self)
{
  const SdyLibraryEntry *entry = NULL;

  for (guint i = 0; (entry = sdy_library_get_listed(self, i)) != NULL; i++) {
    if (sdy_pack_file_get_state(entry->file) == SDY_SAVE_STATE_FAILED)
      return entry->pack;
  }
  return NULL;
}

void
sdy_library_retry(SdyLibrary *self)
{
  for (guint i = 0; i < self->entries->len; i++) {
    const SdyLibraryEntry *entry = self->entries->pdata[i];

    if (sdy_pack_file_get_state(entry->file) == SDY_SAVE_STATE_FAILED)
      sdy_pack_file_sync(entry->file);
  }
}

gboolean
sdy_library_flush(SdyLibrary *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    sdy_pack_file_flush(((SdyLibraryEntry *) self->entries->pdata[i])->file);

  sdy_job_wait(&self->catalog_job);
  if (self->catalog_outdated)
    sdy_library_save_catalog(self);
  sdy_job_wait(&self->catalog_job);
  return sdy_library_get_failed_pack(self) == NULL;
}
