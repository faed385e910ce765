#include "sdy-disk.h"

#include "sdy-import.h"
#include "sdy-level-fingerprint.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".soduckyou-saving-"

/* FNV-1a: it guards against accidents only, and is quick enough for the main thread. */
#define DIGEST_START G_GUINT64_CONSTANT(0xcbf29ce484222325)
#define DIGEST_PRIME G_GUINT64_CONSTANT(0x100000001b3)

static SdyDigest
digest_data(SdyDigest digest, const void *data, gsize length)
{
  for (gsize i = 0; i < length; i++)
    digest = (digest ^ ((const guint8 *) data)[i]) * DIGEST_PRIME;
  return digest;
}

static SdyDigest
digest_text(SdyDigest digest, const char *text)
{
  return text != NULL ? digest_data(digest, text, strlen(text) + 1) : digest;
}

SdyDigest
sdy_digest_bytes(GBytes *bytes)
{
  return digest_data(DIGEST_START, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

SdyDigest
sdy_digest_pack(SdyPack *pack)
{
  SdyDigest digest = DIGEST_START;

  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    SdyLevel *level = sdy_pack_get_level(pack, i);
    const SdyPond *pond = sdy_level_get_pond(level);
    const guint8 flags[] = { sdy_pond_get_ducks(pond), sdy_level_is_draft(level) };

    digest = digest_data(digest, flags, sizeof flags);
    digest = digest_text(digest, sdy_level_get_name(level));
    digest = digest_text(digest, sdy_pond_get_symbols(pond));
    digest = digest_text(digest, sdy_level_get_extras(level));
  }
  for (guint i = 0; i < sdy_pack_get_n_skipped(pack); i++)
    digest = digest_text(digest, sdy_pack_get_skipped(pack, i)->json);
  return digest;
}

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

gboolean
sdy_disk_move(const char *from, const char *to, GError **error)
{
  g_autoptr(GFile) source = g_file_new_for_path(from);
  g_autoptr(GFile) target = g_file_new_for_path(to);

  return g_file_move(source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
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

GBytes *
sdy_disk_read(const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0) {
    fail_with_errno(error);
    return NULL;
  }
  /* Reading a pipe might never end. */
  if (!S_ISREG(status.st_mode)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                        _("It is not an ordinary file."));
    return NULL;
  }

  g_autoptr(GFile) file = g_file_new_for_path(path);
  return sdy_read_file(file, NULL, error);
}

SdyPack *
sdy_disk_parse_pack(GBytes *bytes, GError **error)
{
  /* A duck count is given so that no time goes into guessing one for a format that is refused. */
  g_autoptr(SdyImport) import =
      sdy_import_bytes(bytes, &(SdyImportOptions){ .ducks = 1 }, NULL, error);

  if (import == NULL)
    return NULL;
  if (import->format != SDY_FORMAT_JSON) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("It is not a level file. Open it to add a copy to the library."));
    return NULL;
  }
  sdy_pack_prepare_fingerprints(import->pack);
  return g_object_ref(import->pack);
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
