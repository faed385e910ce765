#include "sdy-settings.h"

#include "sdy-disk.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static gboolean
backend_is(const char *name)
{
  const char *chosen = g_getenv("GSETTINGS_BACKEND");

  return g_str_equal(chosen != NULL && *chosen != '\0' ? chosen : "keyfile", name);
}

static gboolean
parses(const char *text)
{
  g_autoptr(GKeyFile) keyfile = g_key_file_new();

  return g_key_file_load_from_data(keyfile, text, -1, G_KEY_FILE_NONE, NULL);
}

/* The backend logs a critical for a byte that is not UTF-8, and reads no further than a line that
 * it cannot parse. Such bytes are replaced, and such lines become comments. */
static void
mend_keyfile(const char *path)
{
  g_autofree char *text = NULL;
  gsize length = 0;

  if (!g_file_get_contents(path, &text, &length, NULL) ||
      (g_utf8_validate_len(text, length, NULL) && parses(text)))
    return;

  g_autofree char *valid = g_utf8_make_valid(text, (gssize) length);
  g_auto(GStrv) lines = g_strsplit(valid, "\n", -1);
  GString *mended = g_string_new(NULL);
  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *alone = g_strconcat("[group]\n", *line, NULL);

    g_string_append_printf(mended, "%s%s\n", parses(alone) ? "" : "# ", *line);
  }

  g_autoptr(GBytes) bytes = g_string_free_to_bytes(mended);
  sdy_disk_write(path, bytes, NULL);
}

static GSettings *
new_in_keyfile(const char *schema, const char *path)
{
  mend_keyfile(path);
  g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);

  return g_settings_new_with_backend(schema, backend);
}

GSettings *
sdy_settings_new(void)
{
  if (!backend_is("keyfile"))
    return g_settings_new(SDY_APP_ID);

  /* GLib's own place for it, so that the gsettings command finds the preferences. */
  g_autofree char *path =
      g_build_filename(g_get_user_config_dir(), "glib-2.0", "settings", "keyfile", NULL);
  return new_in_keyfile(SDY_APP_ID, path);
}

char *
sdy_settings_dup_part_path(const char *part)
{
  if (!backend_is("keyfile"))
    return NULL;

  g_autofree char *name = g_strconcat(part, ".ini", NULL);
  return g_build_filename(g_get_user_config_dir(), "soduckyou", name, NULL);
}

GSettings *
sdy_settings_new_for_part(const char *part)
{
  g_autofree char *schema = g_strconcat(SDY_APP_ID ".", part, NULL);
  g_autofree char *path = sdy_settings_dup_part_path(part);

  if (path != NULL)
    return new_in_keyfile(schema, path);
  if (!backend_is("memory"))
    return g_settings_new(schema);

  /* The memory backend has no locks, so the default one cannot be shared with another thread. */
  g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();
  return g_settings_new_with_backend(schema, backend);
}
