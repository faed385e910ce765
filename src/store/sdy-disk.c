#include "sdy-disk.h"

#include "sdy-file-names.h"
#include "sdy-import.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".soduckyou-saving-"

enum {
  QUIET_SECONDS = 2
};

static gboolean
fail_with_errno(GError **error)
{
  const int code = errno;

  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(code), g_strerror(code));
  return FALSE;
}

static gboolean
write_and_sync(int fd, GBytes *bytes, GError **error)
{
  gsize left = 0;
  const char *data = g_bytes_get_data(bytes, &left);

  while (left > 0) {
    const gssize written = TEMP_FAILURE_RETRY(write(fd, data, left));

    if (written < 0)
      return fail_with_errno(error);
    data += written;
    left -= written;
  }
  return g_fsync(fd) == 0 || errno == EINVAL || errno == ENOSYS || fail_with_errno(error);
}

/* Makes a rename last through a power cut, where the file system can. */
static void
sync_folder(const char *folder)
{
  const int fd = g_open(folder, O_RDONLY | O_CLOEXEC, 0);

  if (fd >= 0) {
    g_fsync(fd);
    g_close(fd, NULL);
  }
}

/* GLib has two such functions. g_file_replace_contents keeps a half-written file when the disk
 * is full, and g_file_set_contents names its temporary file so that it cannot be told from the
 * user's own, such as "Mine.soduckyou.backup". */
gboolean
sdy_disk_write(const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *resolved = realpath(path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *temporary = g_build_filename(folder, TEMPORARY_PREFIX "XXXXXX", NULL);
  const int fd = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
  GStatBuf old;

  if (fd < 0)
    return fail_with_errno(error);
  if (g_stat(target, &old) == 0)
    fchmod(fd, old.st_mode & 0777);

  gboolean done = write_and_sync(fd, bytes, error);
  if (!g_close(fd, NULL) && done)
    done = fail_with_errno(error);
  if (done && g_rename(temporary, target) != 0)
    done = fail_with_errno(error);

  if (done)
    sync_folder(folder);
  else
    g_unlink(temporary);
  return done;
}

/* Takes `stream`, which is NULL when it could not be opened. */
static gboolean
write_to_stream(GFileOutputStream *stream, GBytes *bytes, GError **error)
{
  g_autoptr(GOutputStream) output = G_OUTPUT_STREAM(stream);
  g_autoptr(GCancellable) abandon = g_cancellable_new();
  const gsize size = g_bytes_get_size(bytes);

  if (output == NULL)
    return FALSE;
  if (size == 0 ||
      g_output_stream_write_all(output, g_bytes_get_data(bytes, NULL), size, NULL, NULL, error))
    return g_output_stream_close(output, NULL, error);

  /* Closed in any other way, a replacement would put its half in place of the old file. */
  g_cancellable_cancel(abandon);
  g_output_stream_close(output, abandon, NULL);
  return FALSE;
}

gboolean
sdy_disk_export(GFile *file, GBytes *bytes, GError **error)
{
  const GFileType type = g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL);

  if (type == G_FILE_TYPE_SPECIAL)
    return write_to_stream(g_file_append_to(file, G_FILE_CREATE_NONE, NULL, error), bytes, error);
  if (!g_file_is_native(file))
    return write_to_stream(g_file_replace(file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error),
                           bytes, error);
  /* Renaming would get around the file's own permissions. */
  if (type == G_FILE_TYPE_REGULAR && g_access(g_file_peek_path(file), W_OK) != 0)
    return fail_with_errno(error);
  return sdy_disk_write(g_file_peek_path(file), bytes, error);
}

gboolean
sdy_disk_move(const char *from, const char *to, GError **error)
{
  g_autoptr(GFile) source = g_file_new_for_path(from);
  g_autoptr(GFile) target = g_file_new_for_path(to);

  return g_file_move(source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

gboolean
sdy_disk_set_aside(const char *path, GError **error)
{
  g_autofree char *aside = g_strconcat(path, ".unread", NULL);

  for (guint number = 2; sdy_disk_exists(aside); number++) {
    g_free(aside);
    aside = g_strdup_printf("%s.unread-%u", path, number);
  }
  return g_rename(path, aside) == 0 || errno == ENOENT || fail_with_errno(error);
}

gboolean
sdy_disk_remove(const char *path, GError **error)
{
  return g_unlink(path) == 0 || errno == ENOENT || fail_with_errno(error);
}

SdyDiskLock
sdy_disk_lock(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  const int fd = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    (void) TEMP_FAILURE_RETRY(flock(fd, LOCK_EX));
  return fd;
}

void
sdy_disk_unlock(SdyDiskLock lock)
{
  /* Closing alone would leave it locked while a child that is being started has the folder open. */
  flock(lock, LOCK_UN);
  g_close(lock, NULL);
}

gboolean
sdy_disk_make_parent(const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);

  return g_mkdir_with_parents(folder, 0700) == 0 || fail_with_errno(error);
}

gboolean
sdy_disk_exists(const char *path)
{
  GStatBuf status;

  return g_lstat(path, &status) == 0;
}

/* Reading a pipe might never end. */
static gboolean
check_readable(const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0 || g_access(path, R_OK) != 0)
    return fail_with_errno(error);
  if (!S_ISREG(status.st_mode))
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                        _("It is not an ordinary file."));
  return S_ISREG(status.st_mode);
}

GBytes *
sdy_disk_read(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return check_readable(path, error) ? sdy_read_file(file, NULL, error) : NULL;
}

char *
sdy_say_unreadable(const char *path, const char *cause)
{
  g_autofree char *name = sdy_shown_name_of_path(path);

  /* Translators: a file's name, then the cause. */
  return g_strdup_printf(_("“%s” cannot be read and has been left as it is: %s"), name, cause);
}

GBytes *
sdy_disk_read_stored(const char *path, GError **error)
{
  g_autoptr(GError) cause = NULL;
  char *data = NULL;
  gsize length = 0;
  GStatBuf status;

  /* A link that leads nowhere is not missing: its disk may come back. */
  if (g_lstat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR))
    return g_bytes_new(NULL, 0);

  if (check_readable(path, &cause) && g_file_get_contents(path, &data, &length, &cause))
    return g_bytes_new_take(data, length);

  g_autofree char *sentence = sdy_say_unreadable(path, cause->message);
  g_set_error_literal(error, cause->domain, cause->code, sentence);
  return NULL;
}

gboolean
sdy_disk_was_just_changed(const char *path)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0)
    return FALSE;

  const gint64 changed = status.st_mtim.tv_sec * G_TIME_SPAN_SECOND + status.st_mtim.tv_nsec / 1000;
  return ABS(g_get_real_time() - changed) < QUIET_SECONDS * G_TIME_SPAN_SECOND;
}

gboolean
sdy_disk_append_lines(const char *path, const char *lines, GError **error)
{
  const int fd = g_open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  char last = '\n';

  if (fd < 0)
    return fail_with_errno(error);

  const off_t length = lseek(fd, 0, SEEK_END);
  const gboolean torn = length > 0 && pread(fd, &last, 1, length - 1) == 1 && last != '\n';
  char *text = g_strconcat(torn ? "\n" : "", lines, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  const gboolean done = write_and_sync(fd, bytes, error);

  /* Otherwise the lines that did fit would be there twice after the next try. */
  if (!done && ftruncate(fd, length) != 0)
    g_debug("%s keeps a torn line", path);
  g_close(fd, NULL);
  return done;
}

static void
remove_matching(const char *folder, const char *prefix, const char *suffix, gint64 before)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name(dir)) != NULL) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;

    /* Moving a file sets its ctime, and not its mtime. */
    if (g_str_has_prefix(name, prefix) && g_str_has_suffix(name, suffix) &&
        g_lstat(path, &status) == 0 && status.st_ctime * G_TIME_SPAN_SECOND < before)
      g_unlink(path);
  }
}

void
sdy_disk_remove_leftovers(const char *folder, gint64 now)
{
  remove_matching(folder, TEMPORARY_PREFIX, "", now - G_TIME_SPAN_DAY);
}

void
sdy_disk_remove_old(const char *folder, const char *suffix, int days, gint64 now)
{
  remove_matching(folder, "", suffix, now - days * G_TIME_SPAN_DAY);
}
