/* A GSettings backend in the format of GLib's keyfile backend. GLib's own rewrites the lines of
 * other programs, drops those that it cannot parse, and leaves a cut-off file on a full disk.
 * This one changes only the lines of the keys that are set, and replaces the file whole or not at
 * all. */
#pragma once

#include "sdy-writer.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define SDY_TYPE_KEYFILE_BACKEND (sdy_keyfile_backend_get_type())
G_DECLARE_FINAL_TYPE(SdyKeyfileBackend, sdy_keyfile_backend, SDY, KEYFILE_BACKEND, GSettingsBackend)

/* It holds the keys of one group, which is a schema's path without the slashes at its ends.
 * With a writer it is for the main thread, and follows changes to the file. Without one it is for
 * the `run` of someone else's saver: a write blocks, and a read sees the last reload. */
SdyKeyfileBackend *sdy_keyfile_backend_new(SdyWriter *writer, const char *path, const char *group);
gboolean sdy_keyfile_backend_reload(SdyKeyfileBackend *self, GError **error);
/* Why the last blocking write failed, or NULL. */
const GError *sdy_keyfile_backend_get_error(SdyKeyfileBackend *self);
