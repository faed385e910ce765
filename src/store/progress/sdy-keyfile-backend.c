#include "sdy-keyfile-backend.h"

#include "sdy-disk.h"

#include <glib/gi18n.h>

struct _SdyKeyfileBackend {
  GSettingsBackend parent_instance;
  char *path;
  char *group;
  /* Both map a key's name to its line. */
  GHashTable *stored;
  GHashTable *unwritten; /* an empty line resets the key */
  gboolean has_read;
  /* With a writer: */
  SdySaver *saver;
  GFileMonitor *monitor;
  /* Without one: */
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

static GHashTable *
parse_lines(const SdyKeyfileBackend *self, GBytes *file)
{
  GHashTable *lines = lines_new();

  for (Line line = before_first_line(file); next_line(self, &line);) {
    char *name = dup_key_name(&line);

    if (name != NULL)
      g_hash_table_replace(lines, name, g_steal_pointer(&line.text));
  }
  return lines;
}

gboolean
sdy_keyfile_backend_reload(SdyKeyfileBackend *self, GError **error)
{
  g_autoptr(GBytes) file = sdy_disk_read_stored(self->path, error);

  if (file == NULL)
    return FALSE;
  g_hash_table_unref(self->stored);
  self->stored = parse_lines(self, file);
  self->has_read = TRUE;
  return TRUE;
}

static void
append_lines(GString *text, GHashTable *lines)
{
  g_autoptr(GList) values = g_hash_table_get_values(lines);

  for (const GList *line = values; line != NULL; line = line->next) {
    if (*(const char *) line->data != '\0')
      g_string_append_printf(text, "%s\n", (const char *) line->data);
  }
}

/* The file with `lines` at the head of our group, in place of their old versions. */
static GBytes *
with_lines(const SdyKeyfileBackend *self, GBytes *file, GHashTable *lines)
{
  GString *text = g_string_new(NULL);
  gboolean placed = FALSE;

  for (Line line = before_first_line(file); next_line(self, &line);) {
    g_autofree char *name = dup_key_name(&line);

    if (name != NULL && g_hash_table_contains(lines, name))
      continue;
    g_string_append_len(text, line.start, (gssize) line.length);
    if (line.start[line.length - 1] != '\n')
      g_string_append_c(text, '\n');
    if (line.in_group && !placed)
      append_lines(text, lines);
    placed |= line.in_group;
  }
  if (!placed) {
    g_string_append_printf(text, "%s[%s]\n", text->len > 0 ? "\n" : "", self->group);
    append_lines(text, lines);
  }
  return g_string_free_to_bytes(text);
}

/* Returns the new contents of the file. */
static GBytes *
write_lines(const SdyKeyfileBackend *self, GHashTable *lines, GError **error)
{
  g_autoptr(GBytes) old = sdy_disk_read_stored(self->path, error);

  if (old == NULL || g_hash_table_size(lines) == 0)
    return g_steal_pointer(&old);

  g_autoptr(GBytes) file = with_lines(self, old, lines);
  return sdy_disk_make_parent(self->path, error) && sdy_disk_write(self->path, file, error)
             ? g_steal_pointer(&file)
             : NULL;
}

typedef struct {
  const SdyKeyfileBackend *backend; /* for its path and group */
  GHashTable *lines;
  GBytes *file;
} Save;

static void
copy_line(gpointer name, gpointer line, gpointer lines)
{
  g_hash_table_replace(lines, g_strdup(name), g_strdup(line));
}

static gpointer
begin_save(gpointer owner)
{
  const SdyKeyfileBackend *self = owner;
  const Save save = { self, lines_new() };

  if (self->has_read)
    g_hash_table_foreach(self->unwritten, copy_line, save.lines);
  return g_memdup2(&save, sizeof save);
}

static gboolean
run_save(gpointer data, GError **error)
{
  Save *save = data;
  g_auto(SdyDiskLock) lock = sdy_disk_lock(save->backend->path);

  save->file = write_lines(save->backend, save->lines, error);
  return save->file != NULL;
}

static gboolean
is_in_lines(gpointer name, gpointer line, gpointer lines)
{
  return g_strcmp0(g_hash_table_lookup(lines, name), line) == 0;
}

static gboolean
is_set_in_lines(gpointer name, gpointer line, gpointer lines)
{
  return g_hash_table_contains(lines, name);
}

static void
take_saved_file(SdyKeyfileBackend *self, const Save *save)
{
  g_autoptr(GHashTable) old = self->stored;
  g_autoptr(GHashTable) lines = parse_lines(self, save->file);

  self->stored = g_hash_table_ref(lines);
  g_hash_table_foreach(save->lines, copy_line, old);
  g_hash_table_foreach_remove(self->unwritten, is_in_lines, save->lines);
  /* A value that was set while the file could not be read, such as the drills passed, was worked
   * out from the default. So the stored one stands. */
  if (!self->has_read) {
    self->has_read = TRUE;
    g_hash_table_foreach_remove(self->unwritten, is_set_in_lines, lines);
    sdy_saver_save(self->saver, 0);
  }
  tell_differences(self, lines, old);
  tell_differences(self, old, lines);
}

static void
end_save(gpointer owner, gpointer data, gboolean succeeded)
{
  g_autofree Save *save = data;

  if (succeeded)
    take_saved_file(owner, save);
  g_hash_table_unref(save->lines);
  g_clear_pointer(&save->file, g_bytes_unref);
}

static char *
say_failure(gpointer owner, const char *cause)
{
  /* Translators: %s is the cause. */
  return g_strdup_printf(_("Your preferences could not be saved: %s"), cause);
}

static const char *
name_of_key(const char *key)
{
  return strrchr(key, '/') + 1;
}

static const char *
get_line(const SdyKeyfileBackend *self, const char *key)
{
  const char *line = g_hash_table_lookup(self->unwritten, name_of_key(key));

  return line != NULL ? line : g_hash_table_lookup(self->stored, name_of_key(key));
}

static gboolean
write_now(SdyKeyfileBackend *self)
{
  g_clear_error(&self->error);

  g_autoptr(GBytes) file = write_lines(self, self->unwritten, &self->error);
  g_hash_table_remove_all(self->unwritten);
  return file != NULL;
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
  if (self->saver != NULL && g_strcmp0(get_line(self, key), line->str) == 0)
    return TRUE;

  g_hash_table_replace(self->unwritten, g_strdup(name_of_key(key)), g_strdup(line->str));
  if (self->saver == NULL)
    return write_now(self);

  sdy_saver_save(self->saver, 0);
  g_settings_backend_changed(backend, key, origin_tag);
  return TRUE;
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
  const char *line = get_line(SDY_KEYFILE_BACKEND(backend), key);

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
sdy_keyfile_backend_dispose(GObject *object)
{
  SdyKeyfileBackend *self = SDY_KEYFILE_BACKEND(object);

  if (self->saver != NULL)
    sdy_saver_flush(self->saver);
  G_OBJECT_CLASS(sdy_keyfile_backend_parent_class)->dispose(object);
}

static void
sdy_keyfile_backend_finalize(GObject *object)
{
  SdyKeyfileBackend *self = SDY_KEYFILE_BACKEND(object);

  if (self->monitor != NULL)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_pointer(&self->saver, sdy_saver_free);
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

  G_OBJECT_CLASS(klass)->dispose = sdy_keyfile_backend_dispose;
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

static void
on_file_changed(SdyKeyfileBackend *self)
{
  sdy_saver_read(self->saver, 0);
}

SdyKeyfileBackend *
sdy_keyfile_backend_new(SdyWriter *writer, const char *path, const char *group)
{
  static const SdySaverKind kind = { begin_save, run_save, end_save, say_failure };
  SdyKeyfileBackend *self = g_object_new(SDY_TYPE_KEYFILE_BACKEND, NULL);

  self->path = g_strdup(path);
  self->group = g_strdup(group);
  if (writer == NULL)
    return self;

  g_autoptr(GFile) file = g_file_new_for_path(path);
  self->saver = sdy_saver_new(writer, &kind, self);
  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_changed), self,
                            G_CONNECT_SWAPPED);
  if (!sdy_keyfile_backend_reload(self, NULL))
    sdy_saver_read(self->saver, 0);
  return self;
}

const GError *
sdy_keyfile_backend_get_error(SdyKeyfileBackend *self)
{
  return self->error;
}
