#include "sdy-disk.h"
#include "sdy-editor-commands.h"
#include "sdy-store-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define PACKS sdy_test_data_path("packs")
#define MINE sdy_test_data_path("packs/Mine.soduckyou")

static SdyPack *
open_with(SdyTestLibrary *test, const char *text)
{
  sdy_test_write(MINE, text);
  sdy_test_library_open(test);
  return sdy_test_library_pack(test, 0);
}

static void
wait_for_state(const SdyTestLibrary *test, SdyPack *pack, SdySaveState state)
{
  sdy_wait_until(sdy_library_get_save_state(test->library, pack) == state);
}

static guint
count_damage(const SdyTestLibrary *test)
{
  g_auto(GStrv) damage = sdy_library_dup_damage(test->library);

  return g_strv_length(damage);
}

static void
test_saves_by_itself(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON "]");

  sdy_test_append(pack, "New", POND);
  g_assert_cmpint(sdy_library_get_save_state(test.library, pack), ==, SDY_SAVE_STATE_PENDING);
  wait_for_state(&test, pack, SDY_SAVE_STATE_SAVED);
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Puddle|New");
  g_assert_cmpint(test.state_changes, ==, 2);

  /* By the time that a later file is noticed, our own save would have been too. */
  sdy_test_write(sdy_test_data_path("packs/Later.soduckyou"), "[]");
  sdy_wait_until(sdy_test_library_pack(&test, 1) != NULL);
  sdy_writer_flush(sdy_test_writer());
  g_assert_cmpuint(test.notices->len, ==, 0);
}

static void
test_untouched_file_is_not_rewritten(void)
{
  const char *text = "// My own layout\n[" PUDDLE_JSON ",]";
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, text);

  sdy_library_rename_pack(test.library, pack, "Ours");
  sdy_test_library_close(&test);
  g_assert_cmpstr(sdy_test_files(PACKS), ==, "Ours.soduckyou");
  g_assert_cmpstr(sdy_test_read(sdy_test_data_path("packs/Ours.soduckyou")), ==, text);
}

static void
test_unknown_and_unreadable_survive(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(
      &test,
      "[{\"name\": \"Short\", \"grid\": [\"AB\"]}, {\"name\": \"P\", \"by\": {\"who\": 1.50}, \"grid\": [\"ABBC\", \"ABBC\", \"ABBD\", \"ADDD\"]}]");
  g_autoptr(SdyEditor) editor = sdy_editor_new(pack, sdy_pack_get_level(pack, 0));

  sdy_editor_paint(editor, (SdySquare){ 0, 1 }, 'A');
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_nonnull(strstr(sdy_test_read(MINE), "\"AABC\""));
  g_assert_nonnull(strstr(sdy_test_read(MINE), "\"by\": {\"who\": 1.50}"));
  g_assert_nonnull(strstr(sdy_test_read(MINE), "{\"name\": \"Short\", \"grid\": [\"AB\"]}"));
}

static void
test_link_and_mode_are_kept(void)
{
  const char *real = sdy_test_data_path("elsewhere/levels.json");
  g_auto(SdyTestLibrary) test = { 0 };
  GStatBuf status;

  sdy_test_write(real, "[]");
  g_assert_no_errno(g_chmod(real, 0640));
  g_assert_no_errno(g_mkdir(PACKS, 0700));
  g_assert_no_errno(symlink(real, MINE));
  sdy_test_library_open(&test);
  sdy_test_append(sdy_test_library_pack(&test, 0), "New", POND);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_names_in_file(real), ==, "New");
  g_assert_no_errno(g_stat(real, &status));
  g_assert_cmpuint(status.st_mode & 0777, ==, 0640);
}

static void
test_full_disk(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON "]");

  sdy_test_append(pack, "New", POND);
  sdy_test_limit_files(20);
  const gboolean saved = sdy_writer_flush(sdy_test_writer());
  sdy_test_limit_files(0);

  g_assert_false(saved);
  g_assert_true(sdy_library_get_failed_pack(test.library) == pack);
  g_assert_cmpstr(sdy_test_unsaved(), ==, "“Mine” could not be saved: File too large");
  g_assert_cmpstr(sdy_test_read(MINE), ==, "[" PUDDLE_JSON "]");
  g_assert_cmpstr(sdy_test_files(PACKS), ==, "Mine.soduckyou");

  sdy_test_append(pack, "Newer", POND);
  g_assert_cmpint(sdy_library_get_save_state(test.library, pack), ==, SDY_SAVE_STATE_FAILED);
  sdy_writer_retry(sdy_test_writer());
  wait_for_state(&test, pack, SDY_SAVE_STATE_SAVED);
  g_assert_cmpstr(sdy_test_unsaved(), ==, "");
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Puddle|New|Newer");
}

static void
test_unusable_folder(void)
{
  const char *away = sdy_test_data_path("away");
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON "]");

  g_assert_no_errno(g_rename(PACKS, away));
  sdy_test_write(PACKS, "A file where the folder was");
  sdy_test_append(pack, "New", POND);
  sdy_library_create_pack(test.library, "Fresh", pack);
  g_assert_false(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(
      sdy_test_unsaved(), ==,
      "“Mine” could not be saved: Not a directory|“Fresh” could not be saved: Not a directory");

  g_assert_no_errno(g_unlink(PACKS));
  g_assert_no_errno(g_rename(away, PACKS));
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_files(PACKS), ==, "Fresh.soduckyou|Mine.soduckyou");
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Puddle|New");
}

enum {
  ROOM = 2000
};

/* A pack that does not fit in ROOM. */
static SdyPack *
add_big_pack(const SdyTestLibrary *test)
{
  SdyPack *big = sdy_library_create_pack(test->library, "Big", NULL);

  for (int i = 0; i < 50; i++)
    sdy_test_append(big, "Filler", POND);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  return big;
}

static gboolean
flush_with_little_room(void)
{
  sdy_test_limit_files(ROOM);
  const gboolean saved = sdy_writer_flush(sdy_test_writer());
  sdy_test_limit_files(0);
  return saved;
}

static void
test_moved_level_is_always_in_a_file(void)
{
  const char *big_path = sdy_test_data_path("packs/Big.soduckyou");
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON ", " MUD_JSON "]");
  SdyPack *big = add_big_pack(&test);

  sdy_test_limit_files(ROOM);
  sdy_library_move_level(test.library, pack, sdy_pack_get_level(pack, 0), big, 0);
  sdy_test_append(pack, "New", POND);
  g_assert_false(flush_with_little_room());
  g_assert_cmpstr(sdy_test_names(pack), ==, "Mud|New");
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Puddle|Mud|New");

  /* Neither pack waits for the other when levels go both ways. */
  sdy_test_limit_files(ROOM);
  sdy_library_move_level(test.library, big, sdy_pack_get_level(big, 1), pack, G_MAXUINT);
  g_assert_false(flush_with_little_room());
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Puddle|Mud|New|Filler");

  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Mud|New|Filler");
  g_assert_cmpstr(sdy_test_names_in_file(big_path), ==, sdy_test_names(big));
  g_assert_true(g_str_has_prefix(sdy_test_names(big), "Puddle|"));
}

static void
test_deleted_level_stays_until_copied(void)
{
  const char *deleted = sdy_test_data_path("deleted");
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON ", " MUD_JSON "]");

  sdy_test_write(deleted, "A file where the folder should be");
  sdy_library_delete_level(test.library, pack, sdy_pack_get_level(pack, 0));
  g_assert_false(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_unsaved(), ==,
                  "A copy of the deleted “Puddle” could not be saved: Not a directory");
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Puddle|Mud");

  g_assert_no_errno(g_unlink(deleted));
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Mud");
  g_assert_cmpstr(sdy_test_files(deleted), ==, "Puddle.soduckyou");
}

static void
test_edits_stay_until_set_aside(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  g_autoptr(GFile) file = g_file_new_for_path(sdy_test_data_path("Big.json"));
  g_autoptr(GBytes) bytes = g_bytes_new_static("[" MUD_JSON "]", strlen("[" MUD_JSON "]"));
  g_autoptr(SdyImport) import = sdy_import_bytes(bytes, &(SdyImportOptions){ 0 }, NULL, NULL);

  sdy_test_library_open(&test);

  SdyPack *big = add_big_pack(&test);
  const char *names = sdy_test_names(big);
  sdy_test_limit_files(ROOM);
  sdy_library_update_copy(test.library, big, file, import);
  g_assert_false(flush_with_little_room());
  g_assert_cmpstr(sdy_test_names_in_file(sdy_test_data_path("packs/Big.soduckyou")), ==, names);

  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_names_in_file(sdy_test_data_path("packs/Big.soduckyou")), ==, "Mud");
  g_assert_cmpstr(sdy_test_names_in_file(sdy_test_data_path("packs/Big (2).soduckyou")), ==, names);
}

static void
test_unreadable_catalog(void)
{
  const char *catalog = sdy_test_data_path("library.ini");
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_write(catalog, "[Mine.soduckyou]\nposition=1\nsource=file:///mine.json\n"
                          "source-is-level-file=true\n[Top.soduckyou]\nposition=0\n");
  sdy_test_write(sdy_test_data_path("packs/Top.soduckyou"), "[]");
  sdy_test_make_unreadable(catalog);
  open_with(&test, "[]");
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_true(g_str_has_prefix(sdy_test_unreadable(), "“library.ini” cannot be read"));

  sdy_test_make_readable(catalog);
  sdy_library_create_pack(test.library, "Added", NULL);
  sdy_test_library_open(&test);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "Top|Mine|Added");

  g_autoptr(GFile) source = sdy_library_dup_location(test.library, sdy_test_library_pack(&test, 1));
  g_assert_cmpstr(g_file_peek_path(source), ==, "/mine.json");
}

static void
test_unreadable_folder(void)
{
  const char *text = "[Mine.soduckyou]\nposition=0\n";
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_write(sdy_test_data_path("library.ini"), text);
  g_assert_no_errno(symlink(PACKS, PACKS));
  sdy_test_library_open(&test);
  g_assert_cmpuint(count_damage(&test), ==, 1);
  sdy_library_create_pack(test.library, "Added", NULL);
  g_assert_false(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_read(sdy_test_data_path("library.ini")), ==, text);

  g_assert_no_errno(g_unlink(PACKS));
  sdy_test_write(MINE, "[]");
  sdy_wait_until(count_damage(&test) == 0);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "Added|Mine");
}

static void
test_reloads(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON "]");

  sdy_test_write(MINE, "[" MUD_JSON "]");
  g_assert_cmpstr(sdy_test_library_notice(&test), ==,
                  "“Mine” was changed by another program and has been reloaded.");
  g_assert_cmpstr(sdy_test_names(pack), ==, "Mud");
  sdy_test_library_close(&test);
  g_assert_cmpstr(sdy_test_read(MINE), ==, "[" MUD_JSON "]");
}

static void
test_keeps_both(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON "]");

  sdy_test_append(pack, "Ours", POND);
  sdy_test_write(MINE, "[" MUD_JSON "]");
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_library_notice(&test), ==,
                  "“Mine” was changed by another program. Your version is kept as “Mine (2)”.");
  g_assert_cmpstr(sdy_test_read(MINE), ==, "[" MUD_JSON "]");
  g_assert_cmpstr(sdy_test_names_in_file(sdy_test_data_path("packs/Mine (2).soduckyou")), ==,
                  "Puddle|Ours");

  sdy_wait_until(sdy_test_library_pack(&test, 1) != NULL);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "Mine (2)|Mine");
}

static void
test_removed_outside(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON "]");
  g_autoptr(SdyEditor) editor = sdy_editor_new(pack, sdy_pack_get_level(pack, 0));

  g_assert_no_errno(g_unlink(MINE));
  sdy_test_age(PACKS);
  g_assert_cmpstr(sdy_test_library_notice(&test), ==,
                  "The file of “Mine” was moved or removed by another program.");
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "");

  sdy_test_write(MINE, "[" PUDDLE_JSON ", " MUD_JSON "]");
  sdy_wait_until(sdy_test_library_pack(&test, 0) == pack);

  /* An editor that is still open brings it back. */
  g_assert_no_errno(g_unlink(MINE));
  sdy_test_age(PACKS);
  sdy_wait_until(sdy_test_library_pack(&test, 0) == NULL);
  g_object_set(editor, "name", "Kept", NULL);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "Mine");
  g_assert_cmpstr(sdy_test_names_in_file(MINE), ==, "Kept|Mud");
}

static void
test_damaged_at_start(void)
{
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_write(sdy_test_data_path("packs/Text.soduckyou"), "ABBC\nABBC\nABBD\nADDD\n");
  sdy_test_write(sdy_test_data_path("library.ini"), "\x01 not a key file");
  g_assert_no_errno(mkfifo(sdy_test_data_path("packs/Pipe.soduckyou"), 0600));
  g_assert_null(open_with(&test, "[{\"name\": "));
  sdy_wait_until(count_damage(&test) == 3);

  g_auto(GStrv) damage = sdy_library_dup_damage(test.library);
  g_assert_true(
      g_str_has_prefix(damage[0], "“Mine.soduckyou” cannot be read and has been left as it is: "));

  sdy_library_create_pack(test.library, "Mine", NULL);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_read(MINE), ==, "[{\"name\": ");
  g_assert_cmpstr(sdy_test_read(sdy_test_data_path("library.ini.unread")), ==,
                  "\x01 not a key file");

  sdy_test_write(MINE, "[" PUDDLE_JSON "]");
  sdy_wait_until(count_damage(&test) == 2);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "Mine (2)|Mine");
  g_assert_cmpuint(test.notices->len, ==, 0);
}

static void
test_damaged_later(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON "]");

  sdy_test_write(MINE, "[{");
  sdy_test_age(MINE);
  sdy_wait_until(count_damage(&test) == 1);
  g_assert_cmpstr(sdy_test_names(pack), ==, "Puddle");

  sdy_test_append(pack, "New", POND);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_read(MINE), ==, "[{");
  g_assert_cmpstr(sdy_test_names_in_file(sdy_test_data_path("packs/Mine (2).soduckyou")), ==,
                  "Puddle|New");
}

static void
fail_on_damage(SdyTestLibrary *test)
{
  g_assert_cmpuint(count_damage(test), ==, 0);
}

/* Another program writes the file in two halves. Finding a later file proves that the first half
 * has been looked at. */
static void
test_half_written(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "[" PUDDLE_JSON "]");

  g_signal_connect_swapped(test.library, "problems-changed", G_CALLBACK(fail_on_damage), &test);
  sdy_test_write(MINE, "[{\"name\": \"Mu");
  sdy_test_write(sdy_test_data_path("packs/Half.soduckyou"), "[{");
  sdy_test_write(sdy_test_data_path("packs/Later.soduckyou"), "[]");
  sdy_wait_until(sdy_test_library_pack(&test, 1) != NULL);
  sdy_writer_flush(sdy_test_writer());

  sdy_test_write(MINE, "[" MUD_JSON "]");
  sdy_test_write(sdy_test_data_path("packs/Half.soduckyou"), "[]");
  sdy_wait_until(sdy_test_library_pack(&test, 2) != NULL &&
                 g_str_equal(sdy_test_names(pack), "Mud"));
}

static void
test_warned_file_is_not_rewritten(void)
{
  const char *text = "[" PUDDLE_JSON "] // the first";
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, text);
  SdyPack *warned = NULL;
  g_autofree char *warning = sdy_library_dup_warning(test.library, &warned);

  g_assert_nonnull(strstr(warning, "comments"));
  g_assert_true(warned == pack);

  sdy_test_append(pack, "New", POND);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_nonnull(strstr(sdy_test_library_notice(&test), "Your version is kept as “Mine (2)”."));
  g_assert_cmpstr(sdy_test_read(MINE), ==, text);

  /* The warning goes with the file, not with the edited version. */
  sdy_wait_until(sdy_test_library_pack(&test, 1) != NULL);
  g_free(sdy_library_dup_warning(test.library, &warned));
  g_assert_true(warned == sdy_test_library_pack(&test, 1));
}

static void
test_other_members_are_kept(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = open_with(&test, "{\"licence\": \"CC0\", \"levels\": [" PUDDLE_JSON "]}");

  sdy_test_append(pack, "New", POND);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_true(g_str_has_prefix(sdy_test_read(MINE), "{\"licence\": \"CC0\", \"levels\": ["));
  g_assert_nonnull(strstr(sdy_test_read(MINE), "\"New\""));
}

/* Progress is keyed by the pond with its count, and release 1.0 read both of these with one duck.
 */
static void
test_total_is_no_count(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  g_autoptr(SdyPond) solved = sdy_test_pond(PUDDLE, 1);
  SdyPack *pack = open_with(
      &test,
      "[{name: 'As 1.0 saved', queens: 4, grid: ['ABBC', 'ABBC', 'ABBD', 'ADDD']},"
      " {name: 'As 1.1 saved', ducks: 4, queens: 4, grid: ['ABBC', 'ABBC', 'ABBD', 'ADDD']}]");

  for (guint i = 0; i < 2; i++)
    g_assert_true(sdy_pond_equal(sdy_level_get_pond(sdy_pack_get_level(pack, i)), solved));
}

static void
test_tidying(void)
{
  const gint64 now = g_get_real_time();

  sdy_test_write(MINE, "[]");
  sdy_test_write(sdy_test_data_path("packs/Mine.soduckyou.backup"), "[]");
  sdy_test_write(sdy_test_data_path("packs/.soduckyou-saving-ABCDEF"), "[");

  const char *all = sdy_test_files(PACKS);
  sdy_disk_remove_leftovers(PACKS, now + G_TIME_SPAN_HOUR);
  sdy_disk_remove_old(PACKS, SDY_PACK_SUFFIX, 30, now + 29 * G_TIME_SPAN_DAY);
  g_assert_cmpstr(sdy_test_files(PACKS), ==, all);

  sdy_disk_remove_leftovers(PACKS, now + 2 * G_TIME_SPAN_DAY);
  g_assert_cmpstr(sdy_test_files(PACKS), ==, "Mine.soduckyou|Mine.soduckyou.backup");
  sdy_disk_remove_old(PACKS, SDY_PACK_SUFFIX, 30, now + 31 * G_TIME_SPAN_DAY);
  g_assert_cmpstr(sdy_test_files(PACKS), ==, "Mine.soduckyou.backup");
}

int
main(int argc, char **argv)
{
  sdy_store_test_init(&argc, &argv);
  g_test_add_func("/saving/by-itself", test_saves_by_itself);
  g_test_add_func("/saving/untouched-file-is-not-rewritten", test_untouched_file_is_not_rewritten);
  g_test_add_func("/saving/unknown-and-unreadable-survive", test_unknown_and_unreadable_survive);
  g_test_add_func("/saving/link-and-mode-are-kept", test_link_and_mode_are_kept);
  g_test_add_func("/saving/full-disk", test_full_disk);
  g_test_add_func("/saving/unusable-folder", test_unusable_folder);
  g_test_add_func("/saving/moved-level-is-always-in-a-file", test_moved_level_is_always_in_a_file);
  g_test_add_func("/saving/deleted-level-stays-until-copied",
                  test_deleted_level_stays_until_copied);
  g_test_add_func("/saving/edits-stay-until-set-aside", test_edits_stay_until_set_aside);
  g_test_add_func("/saving/unreadable-catalog", test_unreadable_catalog);
  g_test_add_func("/saving/unreadable-folder", test_unreadable_folder);
  g_test_add_func("/saving/reloads", test_reloads);
  g_test_add_func("/saving/keeps-both", test_keeps_both);
  g_test_add_func("/saving/removed-outside", test_removed_outside);
  g_test_add_func("/saving/damaged-at-start", test_damaged_at_start);
  g_test_add_func("/saving/damaged-later", test_damaged_later);
  g_test_add_func("/saving/half-written", test_half_written);
  g_test_add_func("/saving/warned-file-is-not-rewritten", test_warned_file_is_not_rewritten);
  g_test_add_func("/saving/other-members-are-kept", test_other_members_are_kept);
  g_test_add_func("/saving/total-is-no-count", test_total_is_no_count);
  g_test_add_func("/saving/tidying", test_tidying);
  return g_test_run();
}
