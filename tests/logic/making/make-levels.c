/* Remakes the generated packs in a folder from its recipes.ini. */
#include "sdy-export.h"
#include "sdy-generator.h"
#include "sdy-load-levels.h"
#include "sdy-order.h"

enum {
  MOST_REPEATS = 1000, /* in a row, before a recipe counts as used up */
  MOST_MISSES = 10,    /* the same, for an order */
};

typedef struct {
  SdyRecipe basics;
  SdySymmetry symmetry;
  gboolean is_picture;
} Recipe;

typedef struct {
  GHashTable *seen;    /* the shapes in the library so far */
  GPtrArray *drawings; /* SdyLevel */
} Sources;

/* Whether the pond is new, however it is turned or flipped. */
static gboolean
remember(GHashTable *seen, const SdyPond *pond)
{
  g_autoptr(SdyPond) canonical = sdy_pond_canonical(pond);

  return g_hash_table_add(seen, g_strdup(sdy_pond_get_symbols(canonical)));
}

static gboolean
remember_pack(GHashTable *seen, const char *folder, const char *name, GError **error)
{
  g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
  g_autoptr(SdyImport) import = sdy_import_file(file, NULL, NULL, error);

  for (guint i = 0; import != NULL && i < sdy_pack_get_n_levels(import->pack); i++)
    remember(seen, sdy_level_get_pond(sdy_pack_get_level(import->pack, i)));
  return import != NULL;
}

static gboolean
parse_kind(const char *word, Recipe *recipe)
{
  recipe->is_picture = g_strcmp0(word, "picture") == 0;
  recipe->symmetry = SDY_SYMMETRY_IDENTITY;
  if (g_strcmp0(word, "half-turn") == 0)
    recipe->symmetry = SDY_SYMMETRY_HALF_TURN;
  else if (g_strcmp0(word, "quarter-turn") == 0)
    recipe->symmetry = SDY_SYMMETRY_TURN_RIGHT;
  else if (g_strcmp0(word, "diagonal") == 0)
    recipe->symmetry = SDY_SYMMETRY_TRANSPOSE;
  else
    return word == NULL || recipe->is_picture;
  return TRUE;
}

static gboolean
parse_recipe(const char *text, Recipe *recipe)
{
  g_auto(GStrv) words = g_strsplit(text, " ", 5);
  SdyRecipe *basics = &recipe->basics;
  guint64 size = 0;
  guint64 ducks = 0;

  if (g_strv_length(words) < 4 ||
      !g_ascii_string_to_unsigned(words[0], 10, SDY_MIN_SIZE, SDY_MAX_SIZE, &size, NULL) ||
      !g_ascii_string_to_unsigned(words[1], 10, 1, SDY_MAX_DUCKS, &ducks, NULL) ||
      !g_ascii_string_to_unsigned(words[3], 10, 0, G_MAXUINT64, &basics->seed, NULL) ||
      !parse_kind(words[4], recipe))
    return FALSE;

  basics->size = (int) size;
  basics->ducks = (int) ducks;
  for (basics->difficulty = SDY_DIFFICULTY_EASY; basics->difficulty <= SDY_DIFFICULTY_EXPERT;
       basics->difficulty++) {
    if (g_str_equal(words[2], sdy_difficulty_get_keyword(basics->difficulty)))
      return TRUE;
  }
  return FALSE;
}

static SdyLevel *
generate_next(SdyRecipe *recipe, const char *name, GHashTable *seen)
{
  for (int repeats = 0; repeats < MOST_REPEATS; repeats++) {
    g_autoptr(SdyPond) pond = sdy_generate(recipe, NULL);

    recipe->seed++;
    if (pond == NULL)
      return NULL;
    if (remember(seen, pond))
      return sdy_level_new(name, pond, FALSE, NULL);
  }
  return NULL;
}

static SdyLevel *
order_next(Recipe *recipe, const char *name, const Sources *sources)
{
  SdyRecipe *basics = &recipe->basics;
  SdyLevel *drawing = recipe->is_picture ? sdy_find_level(sources->drawings, name) : NULL;
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(basics->size, basics->ducks);
  SdyOrder order = { blank, .difficulty = basics->difficulty, .symmetry = recipe->symmetry };

  if (recipe->is_picture) {
    if (drawing == NULL || !sdy_level_has_size(drawing, basics->size))
      return NULL;
    order.pond = sdy_level_get_pond(drawing);
    order.is_picture = TRUE;
    order.colours = sdy_level_get_details(drawing)->colours;
  }
  for (int misses = 0; misses < MOST_MISSES; misses++) {
    order.seed = basics->seed++;

    g_autoptr(SdyCandidate) made = sdy_fill_order(&order, NULL);
    if (made->obstacle == SDY_OBSTACLE_NONE && !sdy_pond_has_split_patch(made->pond) &&
        remember(sources->seen, made->pond)) {
      g_autoptr(SdyLevel) level = sdy_level_new(name, made->pond, FALSE, NULL);

      return sdy_level_with_details(level, &(SdyLevelDetails){ made->colours });
    }
  }
  return NULL;
}

static gboolean
add_levels(SdyPack *pack, const char *recipe_text, GStrv names, const Sources *sources)
{
  Recipe recipe;

  if (names == NULL || !parse_recipe(recipe_text, &recipe))
    return FALSE;

  for (GStrv name = names; *name != NULL; name++) {
    g_autoptr(SdyLevel) level = recipe.is_picture || recipe.symmetry != SDY_SYMMETRY_IDENTITY
                                    ? order_next(&recipe, *name, sources)
                                    : generate_next(&recipe.basics, *name, sources->seen);

    if (level == NULL)
      return FALSE;
    sdy_pack_append(pack, level);
  }
  return TRUE;
}

static gboolean
make_pack(GKeyFile *recipes, const char *id, const char *folder, const Sources *sources,
          GError **error)
{
  g_autoptr(SdyPack) pack = sdy_pack_new(id);
  g_auto(GStrv) keys = g_key_file_get_keys(recipes, id, NULL, NULL);

  for (GStrv key = keys; *key != NULL; key++) {
    g_auto(GStrv) names = g_key_file_get_string_list(recipes, id, *key, NULL, NULL);

    if (!add_levels(pack, *key, names, sources)) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                  "The recipe “%s” of [%s] cannot be made", *key, id);
      return FALSE;
    }
  }

  g_autoptr(GBytes) bytes = sdy_export_pack(pack);
  g_autofree char *path = g_strdup_printf("%s/%s.json", folder, id);
  g_print("%s: %u levels\n", id, sdy_pack_get_n_levels(pack));
  return g_file_set_contents(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static gboolean
make_packs(const char *folder, GError **error)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GKeyFile) recipes = g_key_file_new();
  g_autofree char *path = g_build_filename(folder, "recipes.ini", NULL);

  if (!g_key_file_load_from_file(recipes, path, G_KEY_FILE_NONE, error) ||
      !remember_pack(seen, folder, "first-swim.json", error) ||
      !remember_pack(seen, folder, "lessons.json", error))
    return FALSE;

  g_autoptr(GFile) file = g_file_new_build_filename(folder, "drawings.json", NULL);
  g_autoptr(SdyImport) import = sdy_import_file(file, NULL, NULL, error);
  if (import == NULL)
    return FALSE;

  g_autoptr(GPtrArray) drawings = sdy_load_levels(import->pack, SDY_ANY_SIZE);
  g_auto(GStrv) ids = g_key_file_get_groups(recipes, NULL);
  for (GStrv id = ids; *id != NULL; id++) {
    if (!make_pack(recipes, *id, folder, &(Sources){ seen, drawings }, error))
      return FALSE;
  }
  return TRUE;
}

int
main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;

  if (argc != 2) {
    g_printerr("Usage: %s FOLDER\n", argv[0]);
    return 2;
  }
  if (!make_packs(argv[1], &error)) {
    g_printerr("%s: %s\n", argv[1], error->message);
    return 1;
  }
  return 0;
}
