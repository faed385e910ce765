#include "sdy-library-history.h"
#include "sdy-store-test.h"

/* Every pack's title and levels. */
static char *
describe(const SdyTestLibrary *test)
{
  GString *text = g_string_new(NULL);
  SdyPack *pack = NULL;

  for (guint i = 0; (pack = sdy_test_library_pack(test, i)) != NULL; i++)
    g_string_append_printf(text, "%s(%s) ", sdy_pack_get_title(pack), sdy_test_names(pack));
  return g_strchomp(g_string_free(text, FALSE));
}

static void
assert_library(const SdyTestLibrary *test, const char *expected)
{
  g_autofree char *text = describe(test);

  g_assert_cmpstr(text, ==, expected);
}

static SdyLibraryHistory *
open_with_two_packs(SdyTestLibrary *test)
{
  sdy_test_library_open(test);

  SdyPack *first = sdy_library_create_pack(test->library, "A", NULL);
  sdy_test_append(first, "1", PUDDLE);
  sdy_test_append(first, "2", POND);
  sdy_test_append(sdy_library_create_pack(test->library, "B", NULL), "3", MUD_HOLE);
  return sdy_library_history_new(test->library);
}

static SdyPlace
place_at(const SdyTestLibrary *test, guint pack, guint level)
{
  return (SdyPlace){ sdy_test_library_pack(test, pack),
                     sdy_pack_get_level(sdy_test_library_pack(test, pack), level) };
}

static void
test_every_change_goes_both_ways(void)
{
  static const char *const states[] = {
    "A(1|2) B(3)", "A(2) B(3|1)", "A(New) B(3|1)", "A(New) B(1)",
    "C(New) B(1)", "B(1) C(New)", "C(New)",        "C(New) C (2)(New)",
  };
  g_auto(SdyTestLibrary) test = { 0 };
  g_autoptr(SdyLibraryHistory) history = open_with_two_packs(&test);
  g_autoptr(SdyLevel) renamed = sdy_level_with_name(place_at(&test, 0, 1).level, "New");
  SdyPack *first = sdy_test_library_pack(&test, 0);
  SdyPack *second = sdy_test_library_pack(&test, 1);

  sdy_library_history_put_level(history, place_at(&test, 0, 0),
                                (SdyPlace){ second, place_at(&test, 0, 0).level }, G_MAXUINT);
  sdy_library_history_replace_level(history, place_at(&test, 0, 0), renamed);
  sdy_library_history_put_level(history, place_at(&test, 1, 0), (SdyPlace){ 0 }, 0);
  sdy_library_history_rename_pack(history, first, "C");
  sdy_library_history_reorder_pack(history, first, 1);
  sdy_library_history_delete_pack(history, second);
  sdy_library_history_note_new_pack(history, sdy_library_duplicate_pack(test.library, first));

  for (gsize i = G_N_ELEMENTS(states); i-- > 0; sdy_library_history_undo(history))
    assert_library(&test, states[i]);
  assert_library(&test, states[0]);
  for (gsize i = 0; i < G_N_ELEMENTS(states); i++, sdy_library_history_redo(history))
    assert_library(&test, states[i]);
}

static void
test_group_is_one_step(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  g_autoptr(SdyLibraryHistory) history = open_with_two_packs(&test);

  sdy_library_history_rename_pack(history, sdy_test_library_pack(&test, 1), "C");
  sdy_library_history_begin_group(history);
  for (int i = 0; i < 2; i++)
    sdy_library_history_put_level(history, place_at(&test, 0, 0), (SdyPlace){ 0 }, 0);
  sdy_library_history_end_group(history);
  sdy_library_history_undo(history);
  assert_library(&test, "A(1|2) C(3)");
}

static void
edit(SdyPlace place, const char *name)
{
  g_autoptr(SdyLevel) edited = sdy_level_with_name(place.level, name);
  guint position = 0;

  g_assert_true(sdy_pack_find(place.pack, place.level, &position));
  sdy_pack_replace(place.pack, position, edited);
}

static void
test_undo_never_costs_an_edit(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  g_autoptr(SdyLibraryHistory) history = open_with_two_packs(&test);
  g_autoptr(SdyLevel) renamed = sdy_level_with_name(place_at(&test, 0, 1).level, "Renamed");
  SdyPack *fresh = sdy_library_create_pack(test.library, "C", NULL);

  sdy_library_history_put_level(
      history, place_at(&test, 0, 0),
      (SdyPlace){ sdy_test_library_pack(&test, 1), place_at(&test, 0, 0).level }, 0);
  sdy_library_history_replace_level(history, place_at(&test, 0, 0), renamed);
  sdy_library_history_note_new_pack(history, fresh);
  edit(place_at(&test, 1, 0), "Moved");
  edit(place_at(&test, 0, 0), "Edited");
  sdy_test_append(fresh, "Work", POND);

  sdy_library_history_undo(history);
  assert_library(&test, "A(Moved|Edited) B(3) C(Work)");
}

static void
test_deleted_together_share_a_file(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  g_autoptr(SdyLibraryHistory) history = open_with_two_packs(&test);

  sdy_library_history_begin_group(history);
  for (int i = 0; i < 2; i++)
    sdy_library_history_put_level(history, place_at(&test, 0, 0), (SdyPlace){ 0 }, 0);
  sdy_library_history_end_group(history);
  sdy_library_history_undo(history);
  sdy_library_history_redo(history);
  sdy_library_history_put_level(history, place_at(&test, 1, 0), (SdyPlace){ 0 }, 0);

  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_files(sdy_test_data_path("deleted")), ==,
                  "3.soduckyou|A (2).soduckyou|A.soduckyou");
  g_assert_cmpstr(sdy_test_names_in_file(sdy_test_data_path("deleted/A.soduckyou")), ==, "1|2");
}

int
main(int argc, char **argv)
{
  sdy_store_test_init(&argc, &argv);
  g_test_add_func("/library-history/every-change-goes-both-ways", test_every_change_goes_both_ways);
  g_test_add_func("/library-history/group-is-one-step", test_group_is_one_step);
  g_test_add_func("/library-history/undo-never-costs-an-edit", test_undo_never_costs_an_edit);
  g_test_add_func("/library-history/deleted-together-share-a-file",
                  test_deleted_together_share_a_file);
  return g_test_run();
}
