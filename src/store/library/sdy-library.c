/* The library's state, and what it does when its folder or one of its pack files changes. */
#include "sdy-library-private.h"

#include "sdy-builtin.h"
#include "sdy-disk.h"
#include "sdy-file-names.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(SdyLibrary, sdy_library, G_TYPE_OBJECT)

static void
sdy_library_dispose(GObject *object)
{
  SdyLibrary *self = SDY_LIBRARY(object);

  /* First, because that disconnects the listeners, which may be half destroyed by now. */
  G_OBJECT_CLASS(sdy_library_parent_class)->dispose(object);
  sdy_pack_folder_wait(self->folder);
  sdy_writer_flush(self->writer);
}

static void
sdy_library_finalize(GObject *object)
{
  SdyLibrary *self = SDY_LIBRARY(object);

  sdy_pack_folder_free(self->folder);
  sdy_entries_clear(&self->entries);
  g_object_unref(self->writer);
  G_OBJECT_CLASS(sdy_library_parent_class)->finalize(object);
}

static void
sdy_library_class_init(SdyLibraryClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = sdy_library_dispose;
  G_OBJECT_CLASS(klass)->finalize = sdy_library_finalize;
  g_signal_new("notice", SDY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("news", SDY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("save-state-changed", SDY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, SDY_TYPE_PACK);
  g_signal_new("problems-changed", SDY_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
sdy_library_init(SdyLibrary *self)
{
}

GListModel *
sdy_library_get_packs(SdyLibrary *self)
{
  return G_LIST_MODEL(self->entries.packs);
}

GListModel *
sdy_library_get_user_packs(SdyLibrary *self)
{
  return G_LIST_MODEL(self->entries.user_packs);
}

SdyPack *
sdy_library_get_builtin(SdyLibrary *self, const char *id)
{
  g_autoptr(SdyPack) pack =
      g_list_model_get_item(G_LIST_MODEL(self->entries.packs), sdy_builtin_find(id));

  return pack;
}

const char *
sdy_library_describe_pack(SdyLibrary *self, SdyPack *pack)
{
  guint position = 0;

  return g_list_store_find(self->entries.packs, pack, &position) &&
                 position < self->entries.n_builtin
             ? sdy_builtin_describe(position)
             : NULL;
}

gboolean
sdy_library_is_builtin(SdyLibrary *self, SdyPack *pack)
{
  guint position = 0;

  return pack != NULL && g_list_store_find(self->entries.packs, pack, &position) &&
         position < self->entries.n_builtin;
}

void
sdy_library_restore_pack(SdyLibrary *self, SdyPack *pack)
{
  SdyLibraryEntry *entry = sdy_entries_find(&self->entries, pack);

  g_return_if_fail(entry != NULL);

  if (entry->status == SDY_ENTRY_LISTED)
    return;

  sdy_entries_restore(&self->entries, entry, entry->old_position);
  g_signal_emit_by_name(self, "save-state-changed", pack);
}

void
sdy_library_notice(SdyLibrary *self, char *sentence)
{
  g_signal_emit_by_name(self, "notice", sentence);
  g_free(sentence);
}

/* Takes `sentence`. */
static void
tell_news(SdyLibrary *self, char *sentence)
{
  g_signal_emit_by_name(self, "news", sentence);
  g_free(sentence);
}

static char *
say_kept_both(const SdyLibraryEntry *entry, const char *old_title)
{
  const char *title = sdy_pack_get_title(entry->pack);

  if (sdy_pack_file_get_warnings(entry->file) != NULL)
    /* Translators: a pack's title, then the title that the user's own version has now. */
    return g_strdup_printf(
        _("The file of “%s” has been left as it is, because it was read with warnings. Your version is kept as “%s”."),
        old_title, title);
  /* Translators: a pack's title, then the title that the user's own version has now. */
  return g_strdup_printf(_("“%s” was changed by another program. Your version is kept as “%s”."),
                         old_title, title);
}

static void
keep_both(SdyLibrary *self, SdyLibraryEntry *entry)
{
  g_autofree char *title = g_strdup(sdy_pack_get_title(entry->pack));

  sdy_entries_save_under(&self->entries, entry, title);
  sdy_entries_save_catalog(&self->entries);
  sdy_pack_folder_scan_soon(self->folder);
  sdy_library_notice(self, say_kept_both(entry, title));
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
    tell_news(self, g_strdup_printf(_("“%s” was changed by another program and has been reloaded."),
                                    title));
  } else if (event == SDY_PACK_EVENT_GONE) {
    sdy_entries_unlist(&self->entries, entry, SDY_ENTRY_GONE);
    sdy_pack_folder_scan_soon(self->folder);
    g_signal_emit_by_name(self, "save-state-changed", entry->pack);
    /* Translators: %s is a pack's title. */
    tell_news(self, g_strdup_printf(_("The file of “%s” was moved or removed by another program."),
                                    title));
  } else if (event == SDY_PACK_EVENT_PROBLEM) {
    g_signal_emit_by_name(self, "problems-changed");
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
    sdy_entries_save_as_deleted(&self->entries, entry);
}

SdyLibraryEntry *
sdy_library_add_entry(SdyLibrary *self, const char *title)
{
  SdyLibraryEntry *entry = g_new0(SdyLibraryEntry, 1);

  entry->library = self;
  entry->pack = sdy_pack_new(title);
  entry->file = sdy_pack_file_new(self->writer, entry->pack, on_pack_event, entry);
  entry->status = SDY_ENTRY_DELETED;
  g_ptr_array_add(self->entries.all, entry);
  return entry;
}

/* A file that comes back rejoins its old pack, which an editor may still be holding. */
static void
add_found(SdyLibrary *self, const SdyFoundFile *found)
{
  SdyLibraryEntry *entry = sdy_entries_find_by_path(&self->entries, found->path, SDY_ENTRY_GONE);
  const gboolean returned = entry != NULL;

  if (!returned) {
    g_autofree char *title = sdy_title_of_path(found->path);

    entry = sdy_library_add_entry(self, title);
    entry->old_position = G_MAXUINT;
    sdy_catalog_get_links(self->entries.catalog, found->path, entry->links);
  }
  sdy_pack_file_adopt(entry->file, found->path, &found->reading);
  sdy_entries_list(&self->entries, entry, entry->old_position);
  if (returned)
    g_signal_emit_by_name(self, "save-state-changed", entry->pack);
}

static int
compare_by_rank(gconstpointer a, gconstpointer b, gpointer catalog)
{
  const char *first = ((const SdyFoundFile *) a)->path;
  const char *second = ((const SdyFoundFile *) b)->path;
  const guint first_rank = sdy_catalog_get_rank(catalog, first);
  const guint second_rank = sdy_catalog_get_rank(catalog, second);

  if (first_rank != second_rank)
    return first_rank < second_rank ? -1 : 1;
  return strcmp(first, second);
}

static void
on_scanned(gpointer data, GArray *found)
{
  SdyLibrary *self = data;
  g_autoptr(GHashTable) claimed = sdy_entries_dup_claimed_paths(&self->entries, NULL);
  g_autoptr(GHashTable) old_damage = self->entries.damage;

  self->entries.damage = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_array_sort_with_data(found, compare_by_rank, self->entries.catalog);
  for (guint i = 0; i < found->len; i++) {
    const SdyFoundFile *file = &g_array_index(found, SdyFoundFile, i);

    /* It may have been one of ours, caught while it was being created or renamed. */
    if (g_hash_table_contains(claimed, file->path) || !sdy_disk_exists(file->path))
      continue;
    if (file->reading.pack != NULL)
      add_found(self, file);
    else if (!file->too_early || g_hash_table_contains(old_damage, file->path))
      g_hash_table_insert(self->entries.damage, g_strdup(file->path),
                          sdy_say_unreadable(file->path, file->error->message));
  }

  self->loaded = TRUE;
  g_signal_emit_by_name(self, "problems-changed");
}

static GHashTable *
dup_known_paths(gpointer data)
{
  return sdy_entries_dup_claimed_paths(&SDY_LIBRARY(data)->entries, NULL);
}

static gboolean
on_file_changed(gpointer data, const char *path)
{
  const SdyLibraryEntry *entry =
      sdy_entries_find_by_path(&SDY_LIBRARY(data)->entries, path, SDY_ENTRY_LISTED);

  if (entry != NULL)
    sdy_pack_file_check_soon(entry->file);
  return entry != NULL;
}

SdyLibrary *
sdy_library_new(SdyWriter *writer, const char *folder)
{
  static const SdyFolderListener listener = { dup_known_paths, on_scanned, on_file_changed };
  SdyLibrary *self = g_object_new(SDY_TYPE_LIBRARY, NULL);

  self->writer = g_object_ref(writer);
  sdy_entries_init(&self->entries, writer, folder);
  self->folder = sdy_pack_folder_new(self->entries.packs_folder, &listener, self);
  for (guint i = 0; i < self->entries.n_builtin; i++) {
    g_autoptr(SdyPack) pack = sdy_builtin_load(i);

    g_list_store_append(self->entries.packs, pack);
  }
  return self;
}

void
sdy_library_wait_until_loaded(SdyLibrary *self)
{
  if (!self->loaded)
    sdy_pack_folder_wait(self->folder);
}

GStrv
sdy_library_dup_damage(SdyLibrary *self)
{
  g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();
  g_autoptr(GList) found =
      g_list_sort(g_hash_table_get_values(self->entries.damage), (GCompareFunc) g_strcmp0);
  const SdyLibraryEntry *entry = NULL;

  for (const GList *link = found; link != NULL; link = link->next)
    g_strv_builder_add(sentences, link->data);
  for (guint i = 0; (entry = sdy_entries_get_listed(&self->entries, i)) != NULL; i++) {
    const char *cause = sdy_pack_file_get_damage(entry->file);
    g_autofree char *sentence =
        cause != NULL ? sdy_say_unreadable(sdy_pack_file_get_path(entry->file), cause) : NULL;

    if (sentence != NULL)
      g_strv_builder_add(sentences, sentence);
  }
  return g_strv_builder_end(sentences);
}

char *
sdy_library_dup_warning(SdyLibrary *self, SdyPack **pack)
{
  const SdyLibraryEntry *entry = NULL;

  for (guint i = 0; (entry = sdy_entries_get_listed(&self->entries, i)) != NULL; i++) {
    const char *warnings = sdy_pack_file_get_warnings(entry->file);

    if (warnings != NULL) {
      *pack = entry->pack;
      /* Translators: a pack's title, then one or more sentences. */
      return g_strdup_printf(_("“%s” was read with warnings, so its file is left as it is. %s"),
                             sdy_pack_get_title(entry->pack), warnings);
    }
  }
  return NULL;
}

void
sdy_library_accept_warning(SdyLibrary *self, SdyPack *pack)
{
  const SdyLibraryEntry *entry = sdy_entries_find(&self->entries, pack);

  g_return_if_fail(entry != NULL);
  sdy_pack_file_accept_warnings(entry->file);
}

gboolean
sdy_library_has_user_pack(SdyLibrary *self, SdyPack *pack, guint *position)
{
  return g_list_store_find(self->entries.user_packs, pack, position);
}

SdySaveState
sdy_library_get_save_state(SdyLibrary *self, SdyPack *pack)
{
  const SdyLibraryEntry *entry = sdy_entries_find(&self->entries, pack);

  return entry != NULL ? sdy_pack_file_get_state(entry->file) : SDY_SAVE_STATE_SAVED;
}

SdyPack *
sdy_library_get_failed_pack(SdyLibrary *self)
{
  const SdyLibraryEntry *entry = NULL;

  for (guint i = 0; (entry = sdy_entries_get_listed(&self->entries, i)) != NULL; i++) {
    if (sdy_pack_file_get_state(entry->file) == SDY_SAVE_STATE_FAILED)
      return entry->pack;
  }
  return NULL;
}
