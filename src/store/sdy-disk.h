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
gboolean sdy_disk_make_parent(const char *path, GError **error);
/* Even a symbolic link that leads nowhere counts. */
gboolean sdy_disk_exists(const char *path);

GBytes *sdy_disk_read(const char *path, GError **error);
/* Whether the file or folder changed so lately that another program may still be at work on it. */
gboolean sdy_disk_was_just_changed(const char *path);
/* Adds whole lines to a file, or nothing. If a kill left its last line torn, that is ended first.
 */
gboolean sdy_disk_append_lines(const char *path, const char *lines, GError **error);

/* Removes the temporary files that a killed sdy_disk_write left more than a day before `now`. */
void sdy_disk_remove_leftovers(const char *folder, gint64 now);
/* Removes the files ending in `suffix` that came here more than `days` before `now`. */
void sdy_disk_remove_old(const char *folder, const char *suffix, int days, gint64 now);
