/* A GSettings backend in the format of GLib's keyfile backend. GLib's own rewrites the lines of
 * other programs, drops those that it cannot parse, and leaves a cut-off file on a full disk.
 * This one changes only the lines of the keys that are set, and replaces the file whole or not at
 * all. A value that cannot be written is still read back, and is tried again with the next.
 *
 * Use it on one thread. It follows the file from the main context that it was made in. */
#pragma once

#include <gio/gio.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define SDY_TYPE_KEYFILE_BACKEND (sdy_keyfile_backend_get_type())
G_DECLARE_FINAL_TYPE(SdyKeyfileBackend, sdy_keyfile_backend, SDY, KEYFILE_BACKEND, GSettingsBackend)

/* It holds the keys of one group, which is a schema's path without the slashes at its ends. */
SdyKeyfileBackend *sdy_keyfile_backend_new(const char *path, const char *group);
/* Why the last write failed, or NULL. */
const char *sdy_keyfile_backend_get_error(SdyKeyfileBackend *self);
