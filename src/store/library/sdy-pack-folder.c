#include "sdy-pack-folder.h"

#include "sdy-disk.h"
#include "sdy-job.h"
#include "sdy-paths.h"

#include <errno.h>

enum {
  SCAN_DELAY_MS = 250, /* lets the other program finish writing */
};

struct SdyPackFolder {
  char *path;
  const SdyFolderListener *listener;
  gpointer listener_data;
  GFileMonitor *monitor;
  guint timer;

  SdyJob *scan;
  /* The other thread's, during a scan: */
  GHashTable *known;
  GArray *found;
};

static void
found_file_clear(gpointer data)
{
  SdyFoundFile *file = data;

  g_free(file->path);
  sdy_pack_reading_clear(&file->reading);
  g_clear_error(&file->error);
}

static gboolean
is_pack_name(const char *name)
{
  return name[0] != '.' && g_str_has_suffix(name, SDY_PACK_SUFFIX);
}

static SdyFoundFile
read_file(const char *path)
{
  SdyFoundFile file = { .path = g_strdup(path) };
  g_autoptr(GBytes) bytes = sdy_disk_read(path, &file.error);

  if (bytes == NULL || !sdy_pack_reading_parse(&file.reading, bytes, &file.error))
    file.too_early = sdy_disk_was_just_changed(path);
  return file;
}

GArray *
sdy_read_pack_folder(const char *path, GHashTable *known)
{
  g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
  const int code = dir == NULL ? errno : 0;
  GArray *found = g_array_new(FALSE, FALSE, sizeof(SdyFoundFile));
  const char *name = NULL;

  g_array_set_clear_func(found, found_file_clear);
  if (code != 0 && code != ENOENT && code != ENOTDIR) {
    const SdyFoundFile folder = { g_strdup(path),
                                  .error = g_error_new_literal(
                                      G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code)) };

    g_array_append_val(found, folder);
  }
  while (dir != NULL && (name = g_dir_read_name(dir)) != NULL) {
    g_autofree char *file_path = g_build_filename(path, name, NULL);

    if (is_pack_name(name) && (known == NULL || !g_hash_table_contains(known, file_path))) {
      const SdyFoundFile file = read_file(file_path);

      g_array_append_val(found, file);
    }
  }
  return found;
}

static void
run_scan(gpointer data, GCancellable *cancellable)
{
  SdyPackFolder *self = data;

  self->found = sdy_read_pack_folder(self->path, self->known);
}

static void
end_scan(gpointer owner, gpointer data)
{
  SdyPackFolder *self = data;
  g_autoptr(GArray) found = g_steal_pointer(&self->found);

  g_clear_pointer(&self->known, g_hash_table_unref);
  for (guint i = 0; i < found->len; i++) {
    const SdyFoundFile *file = &g_array_index(found, SdyFoundFile, i);

    if (file->too_early || g_str_equal(file->path, self->path))
      sdy_pack_folder_scan_soon(self);
  }
  self->listener->scanned(self->listener_data, found);
}

static void
start_scan(SdyPackFolder *self)
{
  static const SdyJobKind kind = { run_scan, end_scan };

  self->known = self->listener->dup_known_paths(self->listener_data);
  sdy_job_start(&self->scan, &kind, self, self);
}

static gboolean
on_timer(gpointer data)
{
  SdyPackFolder *self = data;

  if (self->scan != NULL)
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  start_scan(self);
  return G_SOURCE_REMOVE;
}

void
sdy_pack_folder_scan_soon(SdyPackFolder *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add(SCAN_DELAY_MS, on_timer, self);
}

static void
on_folder_changed(SdyPackFolder *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);

  if (!self->listener->file_changed(self->listener_data, g_file_peek_path(file)) &&
      is_pack_name(name))
    sdy_pack_folder_scan_soon(self);
}

SdyPackFolder *
sdy_pack_folder_new(const char *path, const SdyFolderListener *listener, gpointer data)
{
  SdyPackFolder *self = g_new(SdyPackFolder, 1);
  g_autoptr(GFile) folder = g_file_new_for_path(path);

  *self = (SdyPackFolder){ g_strdup(path), listener, data };
  /* If either fails, the first save says why, and each save still checks for outside changes. */
  g_mkdir_with_parents(path, 0700);
  self->monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_folder_changed), self);
  start_scan(self);
  return self;
}

void
sdy_pack_folder_wait(SdyPackFolder *self)
{
  sdy_job_wait(&self->scan);
}

void
sdy_pack_folder_free(SdyPackFolder *self)
{
  sdy_pack_folder_wait(self);
  if (self->monitor != NULL) {
    g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_file_monitor_cancel(self->monitor);
    g_object_unref(self->monitor);
  }
  g_clear_handle_id(&self->timer, g_source_remove);
  g_free(self->path);
  g_free(self);
}
