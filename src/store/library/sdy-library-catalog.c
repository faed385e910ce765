/* library.ini: the order of the user's packs, and where each came from or last went. It has a
 * group for each pack file, in order. Losing it loses no level. */
#include "sdy-library-private.h"

static const struct {
  const char *uri;
  const char *digest;
  const char *is_level_file;
} link_keys[SDY_LINK_COUNT] = {
  [SDY_LINK_SOURCE] = { "source", "source-digest", "source-is-level-file" },
  [SDY_LINK_DESTINATION] = { "destination", "destination-digest", "destination-is-level-file" },
};

/* Escaped, because a group's name cannot hold brackets and a file's name need not be UTF-8. */
static char *
dup_group(const char *path)
{
  g_autofree char *name = g_path_get_basename(path);

  return g_uri_escape_string(name, " ()", FALSE);
}

GKeyFile *
sdy_catalog_load(const char *path)
{
  GKeyFile *catalog = g_key_file_new();

  g_key_file_load_from_file(catalog, path, G_KEY_FILE_NONE, NULL);
  return catalog;
}

guint
sdy_catalog_get_rank(GKeyFile *catalog, const char *path)
{
  g_autofree char *group = dup_group(path);
  g_autoptr(GError) error = NULL;
  const int rank = g_key_file_get_integer(catalog, group, "position", &error);

  return error == NULL && rank >= 0 ? (guint) rank : G_MAXUINT;
}

void
sdy_catalog_get_links(GKeyFile *catalog, const char *path, SdyLink links[SDY_LINK_COUNT])
{
  g_autofree char *group = dup_group(path);

  for (SdyLinkKind kind = 0; kind < SDY_LINK_COUNT; kind++)
    links[kind] = (SdyLink){
      g_key_file_get_value(catalog, group, link_keys[kind].uri, NULL),
      g_key_file_get_uint64(catalog, group, link_keys[kind].digest, NULL),
      g_key_file_get_boolean(catalog, group, link_keys[kind].is_level_file, NULL),
    };
}

static void
add_group(GKeyFile *catalog, const char *path, guint rank, const SdyLink links[SDY_LINK_COUNT])
{
  g_autofree char *group = dup_group(path);

  g_key_file_set_integer(catalog, group, "position", (int) rank);
  for (SdyLinkKind kind = 0; kind < SDY_LINK_COUNT; kind++) {
    if (links[kind].uri == NULL)
      continue;

    g_key_file_set_value(catalog, group, link_keys[kind].uri, links[kind].uri);
    g_key_file_set_uint64(catalog, group, link_keys[kind].digest, links[kind].digest);
    g_key_file_set_boolean(catalog, group, link_keys[kind].is_level_file,
                           links[kind].is_level_file);
  }
}

static void
carry_over(GKeyFile *catalog, GKeyFile *old, const char *path)
{
  SdyLink links[SDY_LINK_COUNT];

  sdy_catalog_get_links(old, path, links);
  add_group(catalog, path, sdy_catalog_get_rank(old, path), links);
  for (SdyLinkKind kind = 0; kind < SDY_LINK_COUNT; kind++)
    g_free(links[kind].uri);
}

static GKeyFile *
describe(SdyLibrary *self)
{
  GKeyFile *catalog = g_key_file_new();
  g_autoptr(GList) damaged = g_hash_table_get_keys(self->damage);
  const SdyLibraryEntry *entry = NULL;

  for (guint i = 0; (entry = sdy_library_get_listed(self, i)) != NULL; i++)
    add_group(catalog, sdy_pack_file_get_path(entry->file), i, entry->links);
  /* A damaged file may yet be mended. */
  for (const GList *link = damaged; link != NULL; link = link->next)
    carry_over(catalog, self->catalog, link->data);
  return catalog;
}

typedef struct {
  SdyLibrary *library;
  GBytes *bytes;
  gboolean written;
} Writing;

static void
write_catalog(gpointer data)
{
  Writing *writing = data;

  writing->written = sdy_disk_write(writing->library->catalog_path, writing->bytes, NULL);
}

static void
end_writing(gpointer data)
{
  g_autofree Writing *writing = data;
  SdyLibrary *self = writing->library;

  g_bytes_unref(writing->bytes);
  if (self->catalog_outdated)
    sdy_library_save_catalog(self);
  else
    self->catalog_outdated = !writing->written; /* for the flush to try again */
}

void
sdy_library_save_catalog(SdyLibrary *self)
{
  self->catalog_outdated = self->catalog_job != NULL;
  if (self->catalog_outdated)
    return;

  GKeyFile *catalog = describe(self);
  g_key_file_unref(self->catalog);
  self->catalog = catalog;

  char *text = g_key_file_to_data(catalog, NULL, NULL);
  Writing *writing = g_new(Writing, 1);
  *writing = (Writing){ self, g_bytes_new_take(text, strlen(text)) };
  sdy_job_start(&self->catalog_job, write_catalog, end_writing, writing);
}
