#include "sdy-export.h"
#include "sdy-load-levels.h"
#include "sdy-test.h"

static SdyPack *
load_examples(void)
{
  g_autoptr(GFile) file = g_file_new_for_path(
      g_test_get_filename(G_TEST_DIST, "formats", "seeds", "levels.json", NULL));
  g_autoptr(GError) error = NULL;
  g_autoptr(SdyImport) import = sdy_import_file(file, NULL, NULL, &error);

  g_assert_no_error(error);
  return g_object_ref(import->pack);
}

static void
append(SdyPack *pack, const char *name, const char *rows, gboolean draft)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, 1);
  g_autoptr(SdyLevel) level = sdy_level_new(name, pond, draft, NULL);

  sdy_pack_append(pack, level);
}

static void
assert_names(SdyPack *pack, int size, const char *expected)
{
  g_autoptr(GPtrArray) levels = sdy_load_levels(pack, size);
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < levels->len; i++)
    g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", sdy_level_get_name(levels->pdata[i]));
  g_assert_cmpstr(names->str, ==, expected);
}

static void
test_examples(void)
{
  g_autoptr(SdyPack) pack = load_examples();

  assert_names(pack, 4, "Puddle");
  assert_names(pack, 5, "Pond");
  assert_names(pack, 6, "");
  assert_names(pack, 1, "");
  assert_names(pack, -1, "");
  assert_names(pack, SDY_ANY_SIZE, "Puddle, Pond");
}

static void
test_file_order(void)
{
  g_autoptr(SdyPack) pack = sdy_pack_new(NULL);

  assert_names(pack, 4, "");
  append(pack, "First draft", PUDDLE, TRUE);
  append(pack, "Zebra", PUDDLE, FALSE);
  append(pack, "Big", POND, FALSE);
  append(pack, "Apple", MUD_HOLE, FALSE);
  append(pack, "Big draft", POND, TRUE);
  append(pack, "Mango", PUDDLE, FALSE);
  assert_names(pack, 4, "Zebra, Apple, Mango");
  assert_names(pack, 5, "Big");
  assert_names(pack, SDY_ANY_SIZE, "Zebra, Big, Apple, Mango");
}

static void
test_by_name(void)
{
  g_autoptr(SdyPack) pack = load_examples();
  g_autoptr(GPtrArray) levels = sdy_load_levels(pack, SDY_ANY_SIZE);
  g_autoptr(GPtrArray) none = sdy_load_levels(pack, 6);

  g_assert_true(sdy_find_level(levels, "Puddle") == sdy_pack_get_level(pack, 0));
  g_assert_true(sdy_find_level(levels, "Pond") == sdy_pack_get_level(pack, 2));
  g_assert_null(sdy_find_level(levels, "Mud Hole"));
  g_assert_null(sdy_find_level(levels, "Pon"));
  g_assert_null(sdy_find_level(levels, "pond"));
  g_assert_null(sdy_find_level(none, "Pond"));
}

static void
test_outlives_its_pack(void)
{
  g_autoptr(SdyPack) pack = load_examples();
  g_autoptr(GPtrArray) levels = sdy_load_levels(pack, 4);
  SdyLevel *level = levels->pdata[0];

  g_object_add_weak_pointer(G_OBJECT(level), (gpointer *) &level);
  g_clear_object(&pack);
  g_assert_nonnull(level);
  g_assert_cmpstr(sdy_pond_get_symbols(sdy_level_get_pond(level)), ==, "ABBCABBCABBDADDD");
  g_clear_pointer(&levels, g_ptr_array_unref);
  g_assert_null(level);
}

static void
test_saves_as_it_was(void)
{
  g_autoptr(SdyPack) pack = load_examples();
  g_autoptr(GBytes) saved = sdy_pack_to_level_file(pack);
  g_autofree char *original = NULL;
  gsize length = 0;

  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, "formats", "seeds", "levels.json", NULL),
                          &original, &length, NULL));
  g_assert_cmpmem(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), original, length);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/load-levels/examples", test_examples);
  g_test_add_func("/load-levels/file-order", test_file_order);
  g_test_add_func("/load-levels/by-name", test_by_name);
  g_test_add_func("/load-levels/outlives-its-pack", test_outlives_its_pack);
  g_test_add_func("/load-levels/saves-as-it-was", test_saves_as_it_was);
  return g_test_run();
}
