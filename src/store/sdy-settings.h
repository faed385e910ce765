/* Where GSettings keeps our values.
 *
 * Unless GSETTINGS_BACKEND names another, they are always in key files, as under Flatpak.
 * dconf keeps nothing without a session bus, and choosing by whether there is one would show the
 * same person two different sets of progress. */
#pragma once

#include <gio/gio.h>

/* The preferences and the window's size. For the main thread; make one and share it. */
GSettings *sdy_settings_new(void);

/* The schema `SDY_APP_ID.part` in a file of its own, so that writing it rewrites nothing else and
 * one other thread may use it. */
GSettings *sdy_settings_new_for_part(const char *part);
/* That file's path, or NULL when another backend is in use. */
char *sdy_settings_dup_part_path(const char *part);

/* Why the last change could not be written, or NULL if that is not known. */
char *sdy_settings_dup_error(GSettings *settings);

/* Whether the schemas can be found. Making settings without them ends the program. */
gboolean sdy_settings_are_installed(void);
