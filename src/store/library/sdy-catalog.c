#include "sdy-catalog.h"

#include "sdy-file-writer.h"

struct SdyCatalog {
  char *path;
  GKeyFile *keys;
  SdyFileWriter *writer;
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

SdyCatalog *
sdy_catalog_new(const char *path)
{
  SdyCatalog *self = g_new(SdyCatalog, 1);

  *self = (SdyCatalog){ g_strdup(path), g_key_file_new(), sdy_file_writer_new() };
  g_key_file_load_from_file(self->keys, path, G_KEY_FILE_NONE, NULL);
  return self;
}

void
sdy_catalog_free(SdyCatalog *self)
{
  sdy_file_writer_free(self->writer);
  g_key_file_unref(self->keys);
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

static GBytes *
bytes_of_text(gpointer text)
{
  return g_bytes_new(text, strlen(text));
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
  sdy_file_writer_put(self->writer, self->path, bytes_of_text, g_key_file_to_data(keys, NULL, NULL),
                      g_free);
}

void
sdy_catalog_flush(SdyCatalog *self)
{
  sdy_file_writer_flush(self->writer);
}
