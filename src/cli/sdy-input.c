#include "sdy-input.h"

#include "sdy-builtin.h"
#include "sdy-file-names.h"
#include "sdy-import.h"
#include "sdy-load-levels.h"
#include "sdy-pond-set.h"
#include "sdy-terminal.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

static GBytes *
read_bytes(const char *path, GError **error)
{
  if (strcmp(path, "-") == 0) {
    g_autoptr(GInputStream) stream = g_unix_input_stream_new(STDIN_FILENO, FALSE);

    return sdy_read_stream(stream, NULL, error);
  }

  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  return sdy_read_file(file, NULL, error);
}

static void
show_progress(double fraction, gpointer data)
{
  sdy_show_percentage(fraction);
}

static void
report(SdyInput *self, const char *source, const SdyImport *import)
{
  const guint n_levels = sdy_pack_get_n_levels(import->pack);
  const guint n_skipped = sdy_pack_get_n_skipped(import->pack);

  for (guint i = 0; i < import->warnings->len; i++)
    sdy_complain("%s: %s", source, (const char *) import->warnings->pdata[i]);
  for (guint i = 0; i < n_skipped; i++)
    sdy_complain("%s: %s", source, sdy_pack_get_skipped(import->pack, i)->message);

  if (import->picture != NULL && !sdy_set_is_empty(&import->picture->doubts))
    self->status = SDY_EXIT_PARTLY;
  if (n_skipped > 0) {
    /* Translators: %s is a file's name. */
    sdy_complain(ngettext("%s: %u of %u level came in.", "%s: %u of %u levels came in.",
                          n_levels + n_skipped),
                 source, n_levels, n_levels + n_skipped);
    self->status = SDY_EXIT_PARTLY;
  }
}

static SdyPack *
read_pack(SdyInput *self, const char *path)
{
  const gboolean piped = strcmp(path, "-") == 0;
  const char *source = piped ? _("Standard input") : path;
  g_autofree char *title = piped ? NULL : sdy_title_of_path(path);
  const SdyImportOptions options = { .ducks = self->arguments.ducks,
                                     .progress = show_progress,
                                     .picture_name = title };
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = read_bytes(path, &error);
  g_autoptr(SdyImport) import =
      bytes != NULL ? sdy_import_bytes(bytes, &options, NULL, &error) : NULL;

  if (import == NULL) {
    sdy_complain("%s: %s", source, error->message);
    return NULL;
  }
  report(self, source, import);
  sdy_pack_set_title(import->pack, title);
  return g_object_ref(import->pack);
}

static SdyPack *
pick(SdyPack *file, int size, const char *name)
{
  if (size == SDY_ANY_SIZE && name == NULL)
    return g_object_ref(file);

  SdyPack *picked = sdy_pack_new(sdy_pack_get_title(file));
  sdy_pack_set_wrapper(picked, sdy_pack_get_wrapper(file));
  for (guint i = 0; i < sdy_pack_get_n_levels(file); i++) {
    SdyLevel *level = sdy_pack_get_level(file, i);

    if (sdy_level_has_size(level, size) &&
        (name == NULL || strcmp(sdy_level_get_name(level), name) == 0))
      sdy_pack_append(picked, level);
  }
  return picked;
}

static gboolean
pick_levels(SdyInput *self)
{
  const SdyArguments *arguments = &self->arguments;

  self->picked = pick(self->file, arguments->size, arguments->level);
  if (arguments->level == NULL || sdy_pack_get_n_levels(self->picked) > 0)
    return TRUE;

  if (arguments->size == SDY_ANY_SIZE)
    sdy_complain(_("There is no level named “%s”."), arguments->level);
  else
    sdy_complain(_("There is no level of size %d named “%s”."), arguments->size, arguments->level);
  return FALSE;
}

gboolean
sdy_input_read(SdyInput *self)
{
  const char *path = self->arguments.words[0];

  self->file = path != NULL ? read_pack(self, path) : sdy_builtin_load(0);
  return self->file != NULL && pick_levels(self);
}

/* `taken` has the size and name of each level so far, with the last number given to a repeat. */
static SdyLevel *
make_name_unique(SdyLevel *level, GHashTable *taken)
{
  const int size = sdy_pond_get_size(sdy_level_get_pond(level));
  g_autofree char *first_key = g_strdup_printf("%d %s", size, sdy_level_get_name(level));
  g_autofree char *key = g_strdup(first_key);
  g_autofree char *name = NULL;
  guint number = MAX(GPOINTER_TO_UINT(g_hash_table_lookup(taken, key)), 1);

  while (g_hash_table_contains(taken, key)) {
    g_free(name);
    g_free(key);
    name = sdy_name_with_number(sdy_level_get_name(level), ++number);
    key = g_strdup_printf("%d %s", size, name);
  }
  g_hash_table_insert(taken, g_steal_pointer(&key), NULL);
  g_hash_table_insert(taken, g_steal_pointer(&first_key), GUINT_TO_POINTER(number));
  if (name == NULL)
    return g_object_ref(level);
  if (!sdy_name_is_made_up(sdy_level_get_name(level)))
    sdy_complain(_("The name “%s” is repeated, so the later level is called “%s”."),
                 sdy_level_get_name(level), name);
  return sdy_level_with_name(level, name);
}

static void
append_pack(SdyPack *all, SdyPack *pack, GHashTable *taken)
{
  const guint start = sdy_pack_get_n_levels(all) + sdy_pack_get_n_skipped(all);

  if (sdy_pack_get_wrapper(all) == NULL)
    sdy_pack_set_wrapper(all, sdy_pack_get_wrapper(pack));
  for (guint i = 0; i < sdy_pack_get_n_levels(pack); i++) {
    g_autoptr(SdyLevel) level = make_name_unique(sdy_pack_get_level(pack, i), taken);

    sdy_pack_append(all, level);
  }
  for (guint i = 0; i < sdy_pack_get_n_skipped(pack); i++) {
    const SdySkipped *skipped = sdy_pack_get_skipped(pack, i);

    sdy_pack_add_skipped(all, start + skipped->position, skipped->message, skipped->json);
  }
}

gboolean
sdy_input_read_all(SdyInput *self)
{
  if (g_strv_length(self->arguments.words) < 2)
    return sdy_input_read(self);

  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->file = sdy_pack_new(NULL);
  for (char **path = self->arguments.words; *path != NULL; path++) {
    g_autoptr(SdyPack) pack = read_pack(self, *path);

    if (pack == NULL)
      return FALSE;
    append_pack(self->file, pack, taken);
  }
  return pick_levels(self);
}

void
sdy_input_clear(SdyInput *self)
{
  sdy_arguments_clear(&self->arguments);
  g_clear_object(&self->file);
  g_clear_object(&self->picked);
}
