#include "sdy-keyfile-backend.h"

#include "sdy-disk.h"

struct _SdyKeyfileBackend {
  GSettingsBackend parent_instance;
  char *path;
  char *group;
  /* Both map a key's name to its line. */
  GHashTable *stored;
  GHashTable *unwritten; /* an empty line resets the key */
  GFileMonitor *monitor;
  GError *error;
};

G_DEFINE_FINAL_TYPE(SdyKeyfileBackend, sdy_keyfile_backend, G_TYPE_SETTINGS_BACKEND)

typedef struct {
  const char *start; /* the line's bytes, with its end */
  gsize length;
  const char *end_of_file;
  char *text; /* the same as UTF-8, without the space around it */
  gboolean in_group;
} Line;

static Line
before_first_line(GBytes *file)
{
  const char *data = g_bytes_get_size(file) > 0 ? g_bytes_get_data(file, NULL) : "";

  return (Line){ .start = data, .end_of_file = data + g_bytes_get_size(file) };
}

static gboolean
next_line(const SdyKeyfileBackend *self, Line *line)
{
  g_clear_pointer(&line->text, g_free);
  line->start += line->length;
  if (line->start == line->end_of_file)
    return FALSE;

  const char *newline = memchr(line->start, '\n', line->end_of_file - line->start);
  line->length = (newline != NULL ? newline + 1 : line->end_of_file) - line->start;
  line->text = g_strstrip(g_utf8_make_valid(line->start, (gssize) line->length));
  if (line->text[0] == '[')
    line->in_group = g_str_has_prefix(line->text + 1, self->group) &&
                     g_str_equal(line->text + 1 + strlen(self->group), "]");
  return TRUE;
}

/* NULL unless the line sets a key of our group. */
static char *
dup_key_name(const Line *line)
{
  const char *sign = line->in_group ? strchr(line->text, '=') : NULL;

  return sign != NULL ? g_strchomp(g_strndup(line->text, sign - line->text)) : NULL;
}

/* A missing file is an empty one. */
static GBytes *
read_file(const SdyKeyfileBackend *self, GError **error)
{
  char *data = NULL;
  gsize length = 0;

  if (!sdy_disk_exists(self->path))
    return g_bytes_new(NULL, 0);
  return g_file_get_contents(self->path, &data, &length, error) ? g_bytes_new_take(data, length)
                                                                : NULL;
}

static GHashTable *
lines_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void
tell_differences(SdyKeyfileBackend *self, GHashTable *lines, GHashTable *others)
{
  g_autoptr(GList) names = g_hash_table_get_keys(lines);

  for (const GList *name = names; name != NULL; name = name->next) {
    g_autofree char *key = g_strconcat("/", self->group, "/", name->data, NULL);

    if (g_strcmp0(g_hash_table_lookup(lines, name->data),
                  g_hash_table_lookup(others, name->data)) != 0 &&
        !g_str_has_suffix(key, "/") && strstr(key, "//") == NULL)
      g_settings_backend_changed(G_SETTINGS_BACKEND(self), key, NULL);
  }
}

static void
reload(SdyKeyfileBackend *self)
{
  g_autoptr(GBytes) file = read_file(self, NULL);
  if (file == NULL)
    return;

  g_autoptr(GHashTable) old = self->stored;
  g_autoptr(GHashTable) lines = lines_new();
  for (Line line = before_first_line(file); next_line(self, &line);) {
    char *name = dup_key_name(&line);

    if (name != NULL)
      g_hash_table_replace(lines, name, g_steal_pointer(&line.text));
  }
  self->stored = g_hash_table_ref(lines);
  tell_differences(self, lines, old);
  tell_differences(self, old, lines);
}

static void
append_unwritten(const SdyKeyfileBackend *self, GString *text)
{
  g_autoptr(GList) lines = g_hash_table_get_values(self->unwritten);

  for (const GList *line = lines; line != NULL; line = line->next) {
    if (*(const char *) line->data != '\0')
      g_string_append_printf(text, "%s\n", (const char *) line->data);
  }
}

/* The file with the unwritten lines at the head of our group, in place of their old versions. */
static GBytes *
with_unwritten(const SdyKeyfileBackend *self, GBytes *file)
{
  GString *text = g_string_new(NULL);
  gboolean placed = FALSE;

  for (Line line = before_first_line(file); next_line(self, &line);) {
    g_autofree char *name = dup_key_name(&line);

    if (name != NULL && g_hash_table_contains(self->unwritten, name))
      continue;
    g_string_append_len(text, line.start, (gssize) line.length);
    if (line.start[line.length - 1] != '\n')
      g_string_append_c(text, '\n');
    if (line.in_group && !placed)
      append_unwritten(self, text);
    placed |= line.in_group;
  }
  if (!placed) {
    g_string_append_printf(text, "%s[%s]\n", text->len > 0 ? "\n" : "", self->group);
    append_unwritten(self, text);
  }
  return g_string_free_to_bytes(text);
}

static gboolean
write_unwritten(SdyKeyfileBackend *self)
{
  GHashTableIter iter;
  gpointer name;
  gpointer line;

  g_clear_error(&self->error);
  g_autoptr(GBytes) old = read_file(self, &self->error);
  g_autoptr(GBytes) file = old != NULL ? with_unwritten(self, old) : NULL;
  if (file == NULL || !sdy_disk_make_parent(self->path, &self->error) ||
      !sdy_disk_write(self->path, file, &self->error))
    return FALSE;

  for (g_hash_table_iter_init(&iter, self->unwritten); g_hash_table_iter_next(&iter, &name, &line);
       g_hash_table_iter_steal(&iter))
    g_hash_table_replace(self->stored, name, line);
  return TRUE;
}

static const char *
name_of_key(const char *key)
{
  return strrchr(key, '/') + 1;
}

/* A NULL value resets the key. */
static gboolean
write_key(GSettingsBackend *backend, const char *key, GVariant *value, gpointer origin_tag)
{
  SdyKeyfileBackend *self = SDY_KEYFILE_BACKEND(backend);
  g_autoptr(GVariant) held = value != NULL ? g_variant_ref_sink(value) : NULL;
  g_autoptr(GString) line = g_string_new(NULL);

  if (held != NULL) {
    g_string_printf(line, "%s=", name_of_key(key));
    g_variant_print_string(held, line, FALSE);
  }
  g_hash_table_replace(self->unwritten, g_strdup(name_of_key(key)), g_strdup(line->str));

  const gboolean written = write_unwritten(self);
  g_settings_backend_changed(backend, key, origin_tag);
  return written;
}

static void
reset_key(GSettingsBackend *backend, const char *key, gpointer origin_tag)
{
  write_key(backend, key, NULL, origin_tag);
}

static GVariant *
read_key(GSettingsBackend *backend, const char *key, const GVariantType *type,
         gboolean default_value)
{
  const SdyKeyfileBackend *self = SDY_KEYFILE_BACKEND(backend);
  const char *line = g_hash_table_lookup(self->unwritten, name_of_key(key));

  if (line == NULL)
    line = g_hash_table_lookup(self->stored, name_of_key(key));
  if (default_value || line == NULL || *line == '\0')
    return NULL;

  const char *text = strchr(line, '=') + 1;
  GVariant *value = g_variant_parse(type, text, NULL, NULL, NULL);
  /* As in GLib's backend, a person may leave the quotes off a text. */
  if (value == NULL && g_variant_type_equal(type, G_VARIANT_TYPE_STRING))
    return g_variant_ref_sink(g_variant_new_string(text + strspn(text, " \t")));
  return value;
}

static gboolean
is_writable(GSettingsBackend *backend, const char *key)
{
  return TRUE;
}

static void
sdy_keyfile_backend_finalize(GObject *object)
{
  SdyKeyfileBackend *self = SDY_KEYFILE_BACKEND(object);

  if (self->monitor != NULL)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_hash_table_unref(self->stored);
  g_hash_table_unref(self->unwritten);
  g_clear_error(&self->error);
  g_free(self->path);
  g_free(self->group);
  G_OBJECT_CLASS(sdy_keyfile_backend_parent_class)->finalize(object);
}

static void
sdy_keyfile_backend_class_init(SdyKeyfileBackendClass *klass)
{
  GSettingsBackendClass *backend_class = G_SETTINGS_BACKEND_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = sdy_keyfile_backend_finalize;
  backend_class->read = read_key;
  backend_class->write = write_key;
  backend_class->reset = reset_key;
  backend_class->get_writable = is_writable;
}

static void
sdy_keyfile_backend_init(SdyKeyfileBackend *self)
{
  self->stored = lines_new();
  self->unwritten = lines_new();
}

SdyKeyfileBackend *
sdy_keyfile_backend_new(const char *path, const char *group)
{
  SdyKeyfileBackend *self = g_object_new(SDY_TYPE_KEYFILE_BACKEND, NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);

  self->path = g_strdup(path);
  self->group = g_strdup(group);
  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(reload), self, G_CONNECT_SWAPPED);
  reload(self);
  return self;
}

const char *
sdy_keyfile_backend_get_error(SdyKeyfileBackend *self)
{
  return self->error != NULL ? self->error->message : NULL;
}
