#include "sdy-builtin.h"

#include "sdy-import.h"

#include <glib/gi18n.h>

/* Generated from data/levels. */
GResource *sdy_levels_get_resource(void);

static const struct {
  const char *id;
  const char *title;
} packs[] = {
  /* Translators: the title of a pack of levels. */
  { "first-swim", N_("First Swim") },
  /* Translators: the title of the pack that teaches one technique in each level. */
  { "lessons", N_("Swimming Lessons") },
  /* Translators: the title of a pack of small, easy levels. */
  { "shallows", N_("The Shallows") },
  /* Translators: the title of a pack of levels. */
  { "lily-pads", N_("Lily Pads") },
  /* Translators: the title of a pack of levels. */
  { "reed-beds", N_("Reed Beds") },
  /* Translators: the title of a pack of levels. */
  { "mill-stream", N_("Mill Stream") },
  /* Translators: the title of a pack of levels. */
  { "open-water", N_("Open Water") },
  /* Translators: the title of the pack of the hardest one-duck levels. */
  { "deep-end", N_("The Deep End") },
  /* Translators: the title of a pack of levels with two ducks in each row. */
  { "fine-pairs", N_("Fine Pairs") },
  /* Translators: the title of a pack of levels; a flyway is the route that migrating birds take. */
  { "flyway", N_("The Flyway") },
  /* Translators: the title of a pack of levels with three ducks in each row. */
  { "ducks-in-a-row", N_("Ducks in a Row") },
};

guint
sdy_builtin_get_count(void)
{
  return G_N_ELEMENTS(packs);
}

const char *
sdy_builtin_get_id(guint index)
{
  g_return_val_if_fail(index < G_N_ELEMENTS(packs), NULL);

  return packs[index].id;
}

SdyPack *
sdy_builtin_load(guint index)
{
  g_return_val_if_fail(index < G_N_ELEMENTS(packs), NULL);

  g_autofree char *path = g_strdup_printf("/levels/%s.json", packs[index].id);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(sdy_levels_get_resource(), path, 0, NULL);
  g_autoptr(SdyImport) import = sdy_import_bytes(bytes, NULL, NULL, NULL);

  g_return_val_if_fail(import != NULL, NULL);

  sdy_pack_set_title(import->pack, _(packs[index].title));
  return g_object_ref(import->pack);
}
