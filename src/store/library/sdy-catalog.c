#include "sdy-catalog.h"

#include "sdy-disk.h"

#include <glib/gi18n.h>

/* No GKeyFile here changes once it has been made, so the other thread may read them. */
struct SdyCatalog {
  char *path;
  SdySaver *saver;
  GKeyFile *keys;
  GKeyFile *saved;   /* `keys` as they were when last read or saved */
  GKeyFile *writing; /* `keys` as they were when the running save began */
};

static const struct {
  const char *uri;
  const char *digest;
  const char *is_level_file;
  const char *chosen;
} link_keys[SDY_LINK_COUNT] = {
  [SDY_LINK_SOURCE] = { "source", "source-digest", "source-is-level-file", "source-chosen" },
  [SDY_LINK_DESTINATION] = { "destination", "destination-digest", "destination-is-level-file",
                             "destination-chosen" },
};

/* Escaped, because a group's name cannot hold brackets and a file's name need not be UTF-8. */
static char *
dup_group(const char *path)
{
  g_autofree char *name = g_path_get_basename(path);

  return g_uri_escape_string(name, " ()", FALSE);
}

/* NULL if the file cannot be read. A damaged one is empty. */
static GKeyFile *
read_keys(const char *path, gboolean *damaged, GError **error)
{
  g_autoptr(GBytes) bytes = sdy_disk_read_stored(path, error);
  g_autoptr(GKeyFile) keys = g_key_file_new();

  if (bytes == NULL)
    return NULL;
  *damaged = g_bytes_get_size(bytes) > 0 &&
             !g_key_file_load_from_bytes(keys, bytes, G_KEY_FILE_NONE, NULL);
  return *damaged ? g_key_file_new() : g_steal_pointer(&keys);
}

/* Changes in `stored` only what has changed here. The rest may come from another running copy, or
 * have been unreadable at the start. */
static void
merge_group(const SdyCatalog *self, GKeyFile *stored, const char *group)
{
  g_auto(GStrv) old_keys = g_key_file_get_keys(self->saved, group, NULL, NULL);
  g_auto(GStrv) keys = g_key_file_get_keys(self->writing, group, NULL, NULL);

  for (char **key = old_keys; key != NULL && *key != NULL; key++) {
    if (!g_key_file_has_key(self->writing, group, *key, NULL))
      g_key_file_remove_key(stored, group, *key, NULL);
  }
  for (char **key = keys; *key != NULL; key++) {
    g_autofree char *old = g_key_file_get_value(self->saved, group, *key, NULL);
    g_autofree char *value = g_key_file_get_value(self->writing, group, *key, NULL);
    const gboolean is_a_guess = old == NULL && g_str_equal(*key, "position");

    if (!g_key_file_has_key(stored, group, *key, NULL) ||
        (g_strcmp0(old, value) != 0 && !is_a_guess))
      g_key_file_set_value(stored, group, *key, value);
  }
}

static gpointer
begin_save(gpointer owner)
{
  SdyCatalog *self = owner;

  self->writing = g_key_file_ref(self->keys);
  return self;
}

static gboolean
run_save(gpointer data, GError **error)
{
  const SdyCatalog *self = data;
  g_auto(SdyDiskLock) lock = sdy_disk_lock(self->path);
  gboolean damaged = FALSE;
  g_autoptr(GKeyFile) stored = read_keys(self->path, &damaged, error);

  if (stored == NULL || self->writing == self->saved)
    return stored != NULL;

  g_auto(GStrv) old_groups = g_key_file_get_groups(self->saved, NULL);
  g_auto(GStrv) groups = g_key_file_get_groups(self->writing, NULL);
  for (char **group = old_groups; *group != NULL; group++) {
    if (!g_key_file_has_group(self->writing, *group))
      g_key_file_remove_group(stored, *group, NULL);
  }
  for (char **group = groups; *group != NULL; group++)
    merge_group(self, stored, *group);

  char *text = g_key_file_to_data(stored, NULL, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  return (!damaged || sdy_disk_set_aside(self->path, error)) &&
         sdy_disk_make_parent(self->path, error) && sdy_disk_write(self->path, bytes, error);
}

static void
end_save(gpointer owner, gpointer data, gboolean succeeded)
{
  SdyCatalog *self = owner;

  g_key_file_unref(succeeded ? self->saved : self->writing);
  if (succeeded)
    self->saved = self->writing;
  self->writing = NULL;
}

static char *
say_failure(gpointer owner, const char *cause)
{
  /* Translators: %s is the cause. */
  return g_strdup_printf(_("The list of your packs could not be saved: %s"), cause);
}

SdyCatalog *
sdy_catalog_new(SdyWriter *writer, const char *path)
{
  static const SdySaverKind kind = { begin_save, run_save, end_save, say_failure };
  SdyCatalog *self = g_new(SdyCatalog, 1);
  gboolean damaged = FALSE;
  GKeyFile *keys = read_keys(path, &damaged, NULL);

  *self = (SdyCatalog){ g_strdup(path), sdy_saver_new(writer, &kind, self),
                        keys != NULL ? keys : g_key_file_new() };
  self->saved = g_key_file_ref(self->keys);
  if (keys == NULL)
    sdy_saver_read(self->saver, 0);
  return self;
}

void
sdy_catalog_free(SdyCatalog *self)
{
  sdy_saver_flush(self->saver);
  sdy_saver_free(self->saver);
  g_key_file_unref(self->keys);
  g_key_file_unref(self->saved);
  g_free(self->path);
  g_free(self);
}

guint
sdy_catalog_get_rank(const SdyCatalog *self, const char *path)
{
  g_autofree char *group = dup_group(path);
  g_autoptr(GError) error = NULL;
  const int rank = g_key_file_get_integer(self->keys, group, "position", &error);

  return error == NULL && rank >= 0 ? (guint) rank : G_MAXUINT;
}

void
sdy_catalog_get_links(const SdyCatalog *self, const char *path, SdyLink links[SDY_LINK_COUNT])
{
  g_autofree char *group = dup_group(path);

  for (SdyLinkKind kind = 0; kind < SDY_LINK_COUNT; kind++)
    links[kind] = (SdyLink){
      g_key_file_get_value(self->keys, group, link_keys[kind].uri, NULL),
      g_key_file_get_uint64(self->keys, group, link_keys[kind].digest, NULL),
      g_key_file_get_boolean(self->keys, group, link_keys[kind].is_level_file, NULL),
      g_key_file_get_boolean(self->keys, group, link_keys[kind].chosen, NULL),
    };
}

static void
add_group(GKeyFile *keys, const char *path, guint rank, const SdyLink links[SDY_LINK_COUNT])
{
  g_autofree char *group = dup_group(path);

  g_key_file_set_integer(keys, group, "position", (int) rank);
  for (SdyLinkKind kind = 0; kind < SDY_LINK_COUNT; kind++) {
    if (links[kind].uri == NULL)
      continue;
    g_key_file_set_value(keys, group, link_keys[kind].uri, links[kind].uri);
    g_key_file_set_uint64(keys, group, link_keys[kind].digest, links[kind].digest);
    g_key_file_set_boolean(keys, group, link_keys[kind].is_level_file, links[kind].is_level_file);
    if (links[kind].chosen)
      g_key_file_set_boolean(keys, group, link_keys[kind].chosen, TRUE);
  }
}

static void
keep_group(GKeyFile *keys, const SdyCatalog *old, const char *path)
{
  SdyLink links[SDY_LINK_COUNT];

  sdy_catalog_get_links(old, path, links);
  add_group(keys, path, sdy_catalog_get_rank(old, path), links);
  for (SdyLinkKind kind = 0; kind < SDY_LINK_COUNT; kind++)
    g_free(links[kind].uri);
}

void
sdy_catalog_save(SdyCatalog *self, const GArray *rows)
{
  GKeyFile *keys = g_key_file_new();

  for (guint i = 0; i < rows->len; i++) {
    const SdyCatalogRow *row = &g_array_index(rows, SdyCatalogRow, i);

    if (row->links != NULL)
      add_group(keys, row->path, i, row->links);
    else
      keep_group(keys, self, row->path);
  }
  g_key_file_unref(self->keys);
  self->keys = keys;
  sdy_saver_save(self->saver, 0);
}
