#include "sdy-settings.h"

#include "progress/sdy-keyfile-backend.h"

static gboolean
backend_is(const char *name)
{
  const char *chosen = g_getenv("GSETTINGS_BACKEND");

  return g_str_equal(chosen != NULL && *chosen != '\0' ? chosen : "keyfile", name);
}

static GSettings *
new_in_keyfile(const char *schema, const char *path)
{
  g_autofree char *group = g_strdelimit(g_strdup(schema), ".", '/');
  g_autoptr(SdyKeyfileBackend) backend = sdy_keyfile_backend_new(path, group);

  return g_settings_new_with_backend(schema, G_SETTINGS_BACKEND(backend));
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

char *
sdy_settings_dup_error(GSettings *settings)
{
  g_autoptr(GSettingsBackend) backend = NULL;

  g_object_get(settings, "backend", &backend, NULL);
  return SDY_IS_KEYFILE_BACKEND(backend)
             ? g_strdup(sdy_keyfile_backend_get_error(SDY_KEYFILE_BACKEND(backend)))
             : NULL;
}

gboolean
sdy_settings_are_installed(void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default();
  g_autoptr(GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup(source, SDY_APP_ID, TRUE) : NULL;

  return schema != NULL;
}
