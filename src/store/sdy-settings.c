#include "sdy-settings.h"

#include "progress/sdy-keyfile-backend.h"

#include <glib/gi18n.h>

static gboolean
backend_is(const char *name)
{
  const char *chosen = g_getenv("GSETTINGS_BACKEND");

  return g_str_equal(chosen != NULL && *chosen != '\0' ? chosen : "keyfile", name);
}

static GSettings *
new_in_keyfile(SdyWriter *writer, const char *schema, const char *path)
{
  g_autofree char *group = g_strdelimit(g_strdup(schema), ".", '/');
  g_autoptr(SdyKeyfileBackend) backend = sdy_keyfile_backend_new(writer, path, group);

  return g_settings_new_with_backend(schema, G_SETTINGS_BACKEND(backend));
}

GSettings *
sdy_settings_new(SdyWriter *writer)
{
  if (!backend_is("keyfile"))
    return g_settings_new(SDY_APP_ID);

  /* GLib's own place for it, so that the gsettings command finds the preferences. */
  g_autofree char *path =
      g_build_filename(g_get_user_config_dir(), "glib-2.0", "settings", "keyfile", NULL);
  return new_in_keyfile(writer, SDY_APP_ID, path);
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
    return new_in_keyfile(NULL, schema, path);
  if (!backend_is("memory"))
    return g_settings_new(schema);

  /* The memory backend has no locks, so the default one cannot be shared with another thread. */
  g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();
  return g_settings_new_with_backend(schema, backend);
}

/* NULL when another backend is in use. */
static SdyKeyfileBackend *
get_keyfile(GSettings *settings)
{
  g_autoptr(GSettingsBackend) backend = NULL;

  g_object_get(settings, "backend", &backend, NULL);
  return SDY_IS_KEYFILE_BACKEND(backend) ? SDY_KEYFILE_BACKEND(backend) : NULL;
}

gboolean
sdy_settings_reload(GSettings *part, GError **error)
{
  return get_keyfile(part) == NULL || sdy_keyfile_backend_reload(get_keyfile(part), error);
}

gboolean
sdy_settings_write(GSettings *part, const char *key, GVariant *value, GError **error)
{
  SdyKeyfileBackend *keyfile = get_keyfile(part);

  if (g_settings_set_value(part, key, value)) {
    /* dconf loses its last write without this. */
    if (keyfile == NULL)
      g_settings_sync();
    return TRUE;
  }
  if (keyfile != NULL)
    g_propagate_error(error, g_error_copy(sdy_keyfile_backend_get_error(keyfile)));
  else
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The settings cannot be written."));
  return FALSE;
}

gboolean
sdy_settings_are_installed(void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup(source, SDY_APP_ID, TRUE) : NULL;

  return schema != NULL;
}
