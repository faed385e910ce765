#include "sdy-file-writer.h"

#include "sdy-disk-task.h"
#include "sdy-disk.h"

typedef struct {
  char *path;
  SdyContentsFunc make_contents;
  gpointer data;
  GDestroyNotify free_data;
  gboolean written;
} Version;

struct SdyFileWriter {
  GPtrArray *waiting; /* Version, oldest first */
  GPtrArray *writing; /* the other thread's, while `task` is set */
  SdyDiskTask *task;
  gboolean again;
};

static void start_writing(SdyFileWriter *self);

static void
version_free(gpointer data)
{
  Version *version = data;

  version->free_data(version->data);
  g_free(version->path);
  g_free(version);
}

static gboolean
has_path(gconstpointer version, gconstpointer path)
{
  return g_str_equal(((const Version *) version)->path, path);
}

static Version *
find_version(GPtrArray *versions, const char *path)
{
  guint index = 0;

  return g_ptr_array_find_with_equal_func(versions, path, has_path, &index) ? versions->pdata[index]
                                                                            : NULL;
}

static void
write_versions(gpointer data)
{
  const GPtrArray *versions = ((SdyFileWriter *) data)->writing;

  for (guint i = 0; i < versions->len; i++) {
    Version *version = versions->pdata[i];
    g_autoptr(GBytes) bytes = version->make_contents(version->data);

    version->written =
        sdy_disk_make_parent(version->path, NULL) && sdy_disk_write(version->path, bytes, NULL);
  }
}

static void
end_writing(gpointer data)
{
  SdyFileWriter *self = data;

  while (self->writing->len > 0) {
    Version *version = g_ptr_array_steal_index(self->writing, 0);

    if (version->written || find_version(self->waiting, version->path) != NULL)
      version_free(version);
    else
      g_ptr_array_add(self->waiting, version);
  }
  if (self->again)
    start_writing(self);
}

static void
start_writing(SdyFileWriter *self)
{
  self->again = self->task != NULL;
  if (self->again || self->waiting->len == 0)
    return;

  GPtrArray *empty = self->writing;
  self->writing = self->waiting;
  self->waiting = empty;
  sdy_disk_task_start(&self->task, write_versions, end_writing, self);
}

SdyFileWriter *
sdy_file_writer_new(void)
{
  SdyFileWriter *self = g_new0(SdyFileWriter, 1);

  self->waiting = g_ptr_array_new_with_free_func(version_free);
  self->writing = g_ptr_array_new_with_free_func(version_free);
  return self;
}

void
sdy_file_writer_free(SdyFileWriter *self)
{
  sdy_file_writer_flush(self);
  g_ptr_array_unref(self->waiting);
  g_ptr_array_unref(self->writing);
  g_free(self);
}

void
sdy_file_writer_put(SdyFileWriter *self, const char *path, SdyContentsFunc make_contents,
                    gpointer data, GDestroyNotify free_data)
{
  const Version version = { g_strdup(path), make_contents, data, free_data };

  g_ptr_array_remove(self->waiting, find_version(self->waiting, path));
  g_ptr_array_add(self->waiting, g_memdup2(&version, sizeof version));
  start_writing(self);
}

gconstpointer
sdy_file_writer_peek(const SdyFileWriter *self, const char *path)
{
  const Version *version = find_version(self->waiting, path);

  if (version == NULL)
    version = find_version(self->writing, path);
  return version != NULL ? version->data : NULL;
}

void
sdy_file_writer_flush(SdyFileWriter *self)
{
  start_writing(self);
  sdy_disk_task_wait(&self->task);
}
