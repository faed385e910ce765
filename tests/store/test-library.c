#include "sdy-builtin.h"
#include "sdy-store-test.h"

#define PACKS sdy_test_data_path("packs")
#define DELETED sdy_test_data_path("deleted")
#define STRIPES "AAAAAA/BBBBBB/CCCCCC/DDDDDD/EEEEEE/EFFFFF"

static SdyPack *
create(const SdyTestLibrary *test, const char *title)
{
  return sdy_library_create_pack(test->library, title, NULL);
}

static void
test_starts_with_builtin(void)
{
  sdy_test_write(sdy_test_data_path("packs/Mine.soduckyou"), "[" PUDDLE_JSON "]");
  sdy_test_write(sdy_test_data_path("packs/notes.txt"), "Not a pack");

  g_autoptr(SdyLibrary) library = sdy_library_new(sdy_test_writer(), NULL);
  GListModel *packs = sdy_library_get_packs(library);
  g_autoptr(SdyPack) first = g_list_model_get_item(packs, 0);

  g_assert_cmpuint(g_list_model_get_n_items(packs), ==, sdy_builtin_get_count());
  g_assert_true(sdy_library_is_builtin(library, first));

  /* Too early to know that the title is taken, unless it waits. */
  SdyPack *pack = sdy_library_create_pack(library, "Mine", NULL);
  g_assert_cmpstr(sdy_pack_get_title(pack), ==, "Mine (2)");
  g_assert_false(sdy_library_is_builtin(library, pack));
  g_assert_cmpuint(g_list_model_get_n_items(packs), ==, sdy_builtin_get_count() + 2);
}

static void
test_titles_and_order(void)
{
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_library_open(&test);
  SdyPack *reeds = create(&test, "Reeds");
  SdyPack *second = create(&test, "Reeds");
  SdyPack *swim = create(&test, "First Swim");

  sdy_test_append(reeds, "One", PUDDLE);
  sdy_library_duplicate_pack(test.library, reeds);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "Reeds|Reeds (3)|Reeds (2)|First Swim (2)");

  sdy_library_rename_pack(test.library, second, "Away");
  sdy_library_rename_pack(test.library, second, "Reeds (2)");
  sdy_library_rename_pack(test.library, reeds, "Weir [old]");
  sdy_library_reorder_pack(test.library, swim, 1);
  sdy_test_library_open(&test);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==,
                  "Weir [old]|First Swim (2)|Reeds (3)|Reeds (2)");
  g_assert_cmpstr(sdy_test_names(sdy_test_library_pack(&test, 0)), ==, "One");
  g_assert_cmpstr(sdy_test_names(sdy_test_library_pack(&test, 2)), ==, "One");
  g_assert_cmpuint(test.notices->len, ==, 0);
}

static void
test_hostile_titles(void)
{
  g_autofree char *plain = g_strnfill(400, 'x');
  g_autoptr(GString) ducks = g_string_new(NULL);
  g_auto(SdyTestLibrary) test = { 0 };

  for (int i = 0; i < SDY_MAX_NAME_LENGTH; i++)
    g_string_append(ducks, "🦆");

  const char *const titles[] = { "../../out", "/etc/x", "..",  ".hidden", "",    "a\nb\033[31m",
                                 "<b>&amp;",  "בריכה",  "a.b", "%s%n",    plain, ducks->str };

  sdy_test_library_open(&test);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(titles); i++)
    sdy_test_append(create(&test, titles[i / 2]), "One", PUDDLE);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));

  const char *shown = sdy_test_library_titles(&test);
  g_assert_null(strpbrk(shown, "/\n\033"));
  g_assert_cmpstr(sdy_test_files(sdy_test_data_path("")), ==, "library.ini|packs");
  g_assert_cmpstr(sdy_test_files(g_get_user_data_dir()), ==, "soduckyou");

  sdy_test_library_open(&test);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, shown);
  g_assert_nonnull(sdy_test_library_pack(&test, 2 * G_N_ELEMENTS(titles) - 1));
}

static void
test_odd_file_name_is_kept(void)
{
  const char *path = sdy_test_data_path("packs/caf\xe9\t.soduckyou");
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_write(path, "[]");
  sdy_test_library_open(&test);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "caf\uFFFD ");
  sdy_test_append(sdy_test_library_pack(&test, 0), "One", PUDDLE);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_names_in_file(path), ==, "One");
}

static void
test_delete_and_restore(void)
{
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_library_open(&test);
  SdyPack *pack = create(&test, "A");
  create(&test, "B");
  sdy_writer_flush(sdy_test_writer());
  sdy_test_append(pack, "Unsaved", PUDDLE);
  sdy_library_delete_pack(test.library, pack);
  sdy_writer_flush(sdy_test_writer());
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "B");
  g_assert_cmpstr(sdy_test_files(PACKS), ==, "B.soduckyou");
  g_assert_cmpstr(sdy_test_names_in_file(sdy_test_data_path("deleted/A.soduckyou")), ==, "Unsaved");

  create(&test, "A");
  sdy_library_restore_pack(test.library, pack);
  sdy_library_delete_pack(test.library, pack);
  sdy_library_restore_pack(test.library, pack);
  sdy_test_library_open(&test);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "A (2)|B|A");
  g_assert_cmpstr(sdy_test_names(sdy_test_library_pack(&test, 0)), ==, "Unsaved");
  g_assert_cmpstr(sdy_test_files(DELETED), ==, "");
}

static void
test_levels(void)
{
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_library_open(&test);
  SdyPack *from = create(&test, "From");
  SdyPack *to = create(&test, "To");
  sdy_test_append(from, "One", PUDDLE);
  sdy_test_append(from, "Two", POND);
  sdy_test_append(to, "One", MUD_HOLE);

  sdy_library_insert_level(test.library, from, 1, sdy_pack_get_level(from, 0));
  sdy_library_move_level(test.library, from, sdy_pack_get_level(from, 0), from, 2);
  g_assert_cmpstr(sdy_test_names(from), ==, "One (2)|Two|One");
  sdy_library_move_level(test.library, from, sdy_pack_get_level(from, 2), to, G_MAXUINT);

  g_autoptr(SdyLevel) two = g_object_ref(sdy_pack_get_level(from, 1));
  const guint position = sdy_library_delete_level(test.library, from, two);
  g_assert_cmpstr(sdy_test_names(from), ==, "One (2)");
  g_assert_true(sdy_library_insert_level(test.library, from, position, two) == two);

  sdy_test_library_open(&test);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "From|To");
  g_assert_cmpstr(sdy_test_names(sdy_test_library_pack(&test, 0)), ==, "One (2)|Two");
  g_assert_cmpstr(sdy_test_names(sdy_test_library_pack(&test, 1)), ==, "One|One (2)");
  g_assert_cmpstr(sdy_test_names_in_file(sdy_test_data_path("deleted/Two.soduckyou")), ==, "Two");
}

static const char *
describe_packs(const SdyTestLibrary *test)
{
  g_autoptr(GString) text = g_string_new(sdy_test_library_titles(test));
  SdyPack *pack = NULL;

  for (guint i = 0; (pack = sdy_test_library_pack(test, i)) != NULL; i++)
    g_string_append_printf(text, "\n%s", sdy_test_names(pack));
  return g_intern_string(text->str);
}

static void
arrange_at_random(const SdyTestLibrary *test, GRand *random, SdyPack **deleted)
{
  const int count = (int) g_list_model_get_n_items(sdy_library_get_user_packs(test->library));
  const char title[] = { (char) ('A' + g_rand_int_range(random, 0, 3)), '\0' };
  SdyPack *pack = sdy_test_library_pack(test, g_rand_int_range(random, 0, MAX(count, 1)));
  g_autoptr(SdyLevel) level = sdy_test_level(title, PUDDLE);

  switch (pack != NULL ? g_rand_int_range(random, 0, 7) : 0) {
  case 0:
    create(test, title);
    break;
  case 1:
    sdy_library_delete_pack(test->library, *deleted = pack);
    break;
  case 2:
    sdy_library_restore_pack(test->library, *deleted != NULL ? *deleted : pack);
    break;
  case 3:
    sdy_library_reorder_pack(test->library, pack, g_rand_int_range(random, 0, count));
    break;
  case 4:
    sdy_library_insert_level(test->library, pack, 0, level);
    break;
  default:
    sdy_library_rename_pack(test->library, pack, title);
  }
}

/* Changes overtake each other on their way to the disk, and must still all arrive. */
static void
test_random_arranging(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_library_open(&test);
  for (int round = 0; round < (g_test_slow() ? 40 : 4); round++) {
    SdyPack *deleted = NULL;

    for (int step = 0; step < 60; step++) {
      arrange_at_random(&test, random, &deleted);
      g_usleep(g_rand_int_range(random, 0, 1000));
      g_main_context_iteration(NULL, FALSE);
    }
    const char *before = describe_packs(&test);
    g_assert_true(sdy_writer_flush(sdy_test_writer()));
    g_assert_cmpuint(test.notices->len, ==, 0);
    sdy_test_library_open(&test);
    g_assert_cmpstr(describe_packs(&test), ==, before);
  }
}

static void
test_find_playable(void)
{
  g_autoptr(SdyLevel) puddle = sdy_test_level("Any", "ZYYX/ZYYX/ZYYW/ZWWW");
  g_autoptr(SdyLevel) mud = sdy_test_level("Any", MUD_HOLE);
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_library_open(&test);
  SdyPlace place = sdy_library_find_playable(test.library, puddle);
  g_assert_cmpstr(sdy_level_get_name(place.level), ==, "Puddle");
  g_assert_cmpstr(sdy_pack_get_title(place.pack), ==, "First Swim");
  g_assert_null(sdy_library_find_playable(test.library, mud).level);

  SdyPack *mine = create(&test, "Mine");
  sdy_pack_append(mine, puddle);
  place = sdy_library_find_playable(test.library, puddle);
  g_assert_true(place.pack == mine && place.level == puddle);
}

static void
on_twin_found(gpointer name, SdyPlace twin)
{
  g_assert_true(twin.level == NULL || sdy_pack_find(twin.pack, twin.level, NULL));
  *(const char **) name = twin.level != NULL ? sdy_level_get_name(twin.level) : NULL;
}

static const char *
find_twin(const SdyTestLibrary *test, SdyLevel *level)
{
  SdyJob *search = NULL;
  const char *name = "Not answered";

  sdy_library_find_twin(test->library, level, &search, on_twin_found, &name);
  sdy_wait_until(search == NULL);
  return name;
}

static void
test_find_twin(void)
{
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_library_open(&test);
  SdyPack *mine = create(&test, "Mine");
  sdy_test_append(mine, "Turned", "QQQQ/RSSS/RSSS/RRTT");
  sdy_test_append(mine, "Stripes", STRIPES);
  sdy_test_append(mine, "Same sizes", "AAAAAA/BBBBBB/CCCCCC/DDDDDD/EEEEEE/FEFFFF");
  sdy_test_append(mine, "Blank", "..../..../..../....");
  sdy_test_append(mine, "Blank too", "..../..../..../....");
  g_assert_cmpstr(find_twin(&test, sdy_pack_get_level(mine, 0)), ==, "Puddle");
  g_assert_null(find_twin(&test, sdy_pack_get_level(mine, 1)));
  g_assert_null(find_twin(&test, sdy_pack_get_level(mine, 3)));

  SdyPack *copy = sdy_library_duplicate_pack(test.library, mine);
  g_assert_true(sdy_library_find_playable(test.library, sdy_pack_get_level(copy, 1)).pack == copy);
  g_assert_cmpstr(find_twin(&test, sdy_pack_get_level(mine, 1)), ==, "Stripes");
}

int
main(int argc, char **argv)
{
  sdy_store_test_init(&argc, &argv);
  g_test_add_func("/library/starts-with-builtin", test_starts_with_builtin);
  g_test_add_func("/library/titles-and-order", test_titles_and_order);
  g_test_add_func("/library/hostile-titles", test_hostile_titles);
  g_test_add_func("/library/odd-file-name-is-kept", test_odd_file_name_is_kept);
  g_test_add_func("/library/delete-and-restore", test_delete_and_restore);
  g_test_add_func("/library/levels", test_levels);
  g_test_add_func("/library/random-arranging", test_random_arranging);
  g_test_add_func("/library/find-playable", test_find_playable);
  g_test_add_func("/library/find-twin", test_find_twin);
  return g_test_run();
}
