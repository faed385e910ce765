/* Where GSettings keeps our values.
 *
 * Unless GSETTINGS_BACKEND names another, they are always in key files, as under Flatpak.
 * dconf keeps nothing without a session bus, and choosing by whether there is one would show the
 * same person two different sets of progress. */
#pragma once

#include "sdy-writer.h"

/* The preferences and the window's size. For the main thread; make one and share it. */
GSettings *sdy_settings_new(SdyWriter *writer);

/* The schema `SDY_APP_ID.part` in a file of its own, so that writing it rewrites nothing else.
 * One thread at a time may use it. */
GSettings *sdy_settings_new_for_part(const char *part);
/* That file's path, or NULL when another backend is in use. */
char *sdy_settings_dup_part_path(const char *part);
/* Call it before reading a part. Both block. */
gboolean sdy_settings_reload(GSettings *part, GError **error);
gboolean sdy_settings_write(GSettings *part, const char *key, GVariant *value, GError **error);

/* Whether the schemas can be found. Making settings without them ends the program. */
gboolean sdy_settings_are_installed(void);
