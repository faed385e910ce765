#include "sdy-file-set.h"

#include "sdy-disk.h"

typedef struct {
  const SdyFileKind *kind;
  char *path;
  gpointer value; /* NULL for a removal */
  gboolean set_old_aside;
  gboolean written;
} Version;

struct SdyFileSet {
  const SdyFileKind *kind;
  char *folder;
  SdySaver *saver;
  GPtrArray *waiting; /* Version, oldest first */
  GPtrArray *writing; /* the same, for the other thread; or NULL */
  GHashTable *unread; /* the paths of the files that could not be loaded */
};

static void
version_free(gpointer data)
{
  Version *version = data;

  g_clear_pointer(&version->value, version->kind->free_value);
  g_free(version->path);
  g_free(version);
}

static Version *
find_version(const GPtrArray *versions, const char *path)
{
  for (guint i = 0; versions != NULL && i < versions->len; i++) {
    if (g_str_equal(((Version *) versions->pdata[i])->path, path))
      return versions->pdata[i];
  }
  return NULL;
}

static gpointer
begin_writing(gpointer owner)
{
  SdyFileSet *self = owner;

  self->writing = self->waiting;
  self->waiting = g_ptr_array_new_with_free_func(version_free);
  for (guint i = 0; i < self->writing->len; i++) {
    Version *version = self->writing->pdata[i];

    version->set_old_aside = g_hash_table_contains(self->unread, version->path);
  }
  return self->writing;
}

static gboolean
write_version(const Version *version, GError **error)
{
  if (version->set_old_aside && !sdy_disk_set_aside(version->path, error))
    return FALSE;
  if (version->value == NULL)
    return sdy_disk_remove(version->path, error);

  g_autoptr(GBytes) bytes = version->kind->to_bytes(version->value);
  return sdy_disk_make_parent(version->path, error) && sdy_disk_write(version->path, bytes, error);
}

/* One file that fails does not hold up the others. */
static gboolean
write_versions(gpointer data, GError **error)
{
  const GPtrArray *versions = data;
  gboolean all_written = TRUE;

  for (guint i = 0; i < versions->len; i++) {
    Version *version = versions->pdata[i];

    version->written = write_version(version, all_written ? error : NULL);
    all_written &= version->written;
  }
  return all_written;
}

static void
end_writing(gpointer owner, gpointer data, gboolean succeeded)
{
  SdyFileSet *self = owner;
  g_autoptr(GPtrArray) versions = g_steal_pointer(&self->writing);

  for (guint i = versions->len; i-- > 0;) {
    const Version *version = versions->pdata[i];

    if (version->written)
      g_hash_table_remove(self->unread, version->path);
    else if (find_version(self->waiting, version->path) == NULL)
      g_ptr_array_insert(self->waiting, 0, g_ptr_array_steal_index(versions, i));
  }
}

static char *
say_failure(gpointer owner, const char *cause)
{
  return ((SdyFileSet *) owner)->kind->say_failure(owner, cause);
}

SdyFileSet *
sdy_file_set_new(SdyWriter *writer, const char *folder, const SdyFileKind *kind)
{
  static const SdySaverKind saver_kind = { begin_writing, write_versions, end_writing,
                                           say_failure };
  SdyFileSet *self = g_new(SdyFileSet, 1);

  *self = (SdyFileSet){ kind, g_strdup(folder), sdy_saver_new(writer, &saver_kind, self),
                        g_ptr_array_new_with_free_func(version_free),
                        .unread = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) };
  sdy_disk_remove_leftovers(folder, g_get_real_time());
  return self;
}

void
sdy_file_set_free(SdyFileSet *self)
{
  sdy_saver_flush(self->saver);
  sdy_saver_free(self->saver);
  g_ptr_array_unref(self->waiting);
  g_hash_table_unref(self->unread);
  g_free(self->folder);
  g_free(self);
}

static char *
dup_path(const SdyFileSet *self, const char *name)
{
  return g_strconcat(self->folder, G_DIR_SEPARATOR_S, name, self->kind->suffix, NULL);
}

gpointer
sdy_file_set_load(SdyFileSet *self, const char *name, gpointer data)
{
  g_autofree char *path = dup_path(self, name);
  const Version *version = find_version(self->waiting, path);

  if (version == NULL)
    version = find_version(self->writing, path);
  if (version != NULL && version->value == NULL)
    return NULL;

  g_autoptr(GBytes) bytes =
      version != NULL ? self->kind->to_bytes(version->value) : sdy_disk_read_stored(path, NULL);
  if (bytes != NULL && g_bytes_get_size(bytes) == 0)
    return NULL;

  gpointer value = bytes != NULL ? self->kind->from_bytes(bytes, data) : NULL;
  if (version == NULL && value == NULL)
    g_hash_table_add(self->unread, g_steal_pointer(&path));
  else if (version == NULL)
    g_hash_table_remove(self->unread, path);
  return value;
}

/* Takes `path` and `value`. */
static void
add_version(SdyFileSet *self, char *path, gpointer value)
{
  const Version version = { self->kind, path, value };

  g_ptr_array_remove(self->waiting, find_version(self->waiting, path));
  g_ptr_array_add(self->waiting, g_memdup2(&version, sizeof version));
}

void
sdy_file_set_put(SdyFileSet *self, const char *name, gpointer value)
{
  add_version(self, dup_path(self, name), value);
  sdy_saver_save(self->saver, 0);
}

void
sdy_file_set_remove_all(SdyFileSet *self)
{
  sdy_saver_wait(self->saver);
  g_ptr_array_set_size(self->waiting, 0);
  g_hash_table_remove_all(self->unread);

  g_autoptr(GDir) dir = g_dir_open(self->folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    if (strstr(name, self->kind->suffix) != NULL)
      add_version(self, g_build_filename(self->folder, name, NULL), NULL);
  }
  sdy_saver_save(self->saver, 0);
}
