/* Careful file operations. They block, and are safe on any thread. An error's message gives
 * the cause alone. */
#pragma once

#include <gio/gio.h>

/* Leaves the old contents or the new, whatever happens. A symbolic link is written through, and
 * permissions are kept. */
gboolean sdy_disk_write(const char *path, GBytes *bytes, GError **error);
/* The same for a file that a person chose, which may also be read-only, remote, a device or a pipe.
 */
gboolean sdy_disk_export(GFile *file, GBytes *bytes, GError **error);
/* Fails with G_IO_ERROR_EXISTS rather than overwrite. */
gboolean sdy_disk_move(const char *from, const char *to, GError **error);
/* Renames a file that could not be read to NAME.unread, with a number if that is taken. */
gboolean sdy_disk_set_aside(const char *path, GError **error);
/* It is no error for this or for sdy_disk_set_aside that there is no such file. */
gboolean sdy_disk_remove(const char *path, GError **error);
gboolean sdy_disk_make_parent(const char *path, GError **error);
/* Even a symbolic link that leads nowhere counts. */
gboolean sdy_disk_exists(const char *path);

GBytes *sdy_disk_read(const char *path, GError **error);
/* For the program's own files: any size will do, a missing one is empty, and an error's message is
 * a sentence. */
GBytes *sdy_disk_read_stored(const char *path, GError **error);
char *sdy_say_unreadable(const char *path, const char *cause);
/* Whether the file or folder changed so lately that another program may still be at work on it. */
gboolean sdy_disk_was_just_changed(const char *path);
/* Adds whole lines to a file, or nothing. If a kill left its last line torn, that is ended first.
 */
gboolean sdy_disk_append_lines(const char *path, const char *lines, GError **error);

/* Makes other running copies of the program wait to change the files in the folder of `path`, until
 * the lock is cleared. Where the file system has no locks, it does nothing. */
typedef int SdyDiskLock;
SdyDiskLock sdy_disk_lock(const char *path);
void sdy_disk_unlock(SdyDiskLock lock);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(SdyDiskLock, sdy_disk_unlock, -1)

/* Removes the temporary files that a killed sdy_disk_write left more than a day before `now`. */
void sdy_disk_remove_leftovers(const char *folder, gint64 now);
/* Removes the files ending in `suffix` that came here more than `days` before `now`. */
void sdy_disk_remove_old(const char *folder, const char *suffix, int days, gint64 now);
