#include "sdy-store-test.h"

#define LEVELS sdy_test_config_path("work/levels.json")
#define OTHER sdy_test_config_path("work/other.json")

static SdyImport *
import_from(GFile *file)
{
  SdyImport *import = sdy_import_file(file, NULL, NULL, NULL);

  g_assert_nonnull(import);
  return import;
}

static SdyPack *
open_file(const SdyTestLibrary *test, const char *path, SdyOpened expected)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(SdyImport) import = import_from(file);
  SdyPack *pack = NULL;

  g_assert_cmpint(sdy_library_add_file(test->library, file, import, &pack), ==, expected);
  return pack;
}

static SdyPack *
start_with_copy(SdyTestLibrary *test)
{
  sdy_test_write(LEVELS, "[" PUDDLE_JSON "]");
  sdy_test_library_open(test);
  return open_file(test, LEVELS, SDY_OPENED_NEW);
}

static void
update(const SdyTestLibrary *test, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(SdyImport) import = import_from(file);

  sdy_library_update_copy(test->library, open_file(test, path, SDY_OPENED_CHANGED), file, import);
}

typedef struct {
  gboolean ended;
  GError *error;
} Outcome;

static void
on_saved(gpointer outcome, const GError *error)
{
  *(Outcome *) outcome = (Outcome){ TRUE, error != NULL ? g_error_copy(error) : NULL };
}

/* Returns the error, if any. */
static GError *
save(const SdyTestLibrary *test, SdyPack *pack, GFile *file, SdySaveMode mode)
{
  Outcome outcome = { FALSE };

  sdy_library_save_to_file(test->library, pack, file, mode, on_saved, &outcome);
  sdy_wait_until(outcome.ended);
  return outcome.error;
}

/* Writes back when `path` is NULL. */
static GError *export(const SdyTestLibrary *test, SdyPack *pack, const char *path)
{
  g_autoptr(GFile) file =
      path != NULL ? g_file_new_for_path(path) : sdy_library_dup_location(test->library, pack);

  return save(test, pack, file, path != NULL ? SDY_SAVE_COPY : SDY_SAVE_BACK);
}

static const char *
location_of(const SdyTestLibrary *test, SdyPack *pack)
{
  g_autoptr(GFile) file = sdy_library_dup_location(test->library, pack);

  return file != NULL ? g_intern_string(g_file_peek_path(file)) : NULL;
}

static void
test_opened_once(void)
{
  const char *moved = sdy_test_config_path("moved/levels.json");
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = start_with_copy(&test);

  g_assert_cmpstr(sdy_pack_get_title(pack), ==, "levels");
  sdy_test_append(pack, "Mine", POND);
  sdy_library_rename_pack(test.library, pack, "Renamed");
  sdy_test_library_open(&test);
  g_assert_cmpstr(sdy_test_read(LEVELS), ==, "[" PUDDLE_JSON "]");

  sdy_test_write(LEVELS, "[\n" PUDDLE_JSON ", // only the layout differs\n]");
  open_file(&test, LEVELS, SDY_OPENED_COPY_EDITED);
  open_file(&test, sdy_test_data_path("packs/Renamed.soduckyou"), SDY_OPENED_UNCHANGED);
  sdy_test_write(moved, "[" PUDDLE_JSON "]");
  pack = open_file(&test, moved, SDY_OPENED_COPY_EDITED);
  g_assert_cmpstr(location_of(&test, pack), ==, moved);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "Renamed");

  sdy_library_delete_pack(test.library, pack);
  open_file(&test, moved, SDY_OPENED_NEW);
  sdy_test_write(LEVELS, "[" MUD_JSON "]");
  open_file(&test, LEVELS, SDY_OPENED_NEW);
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "levels|levels (2)");
}

static void
test_update(void)
{
  g_auto(SdyTestLibrary) test = { 0 };

  start_with_copy(&test);
  sdy_test_library_open(&test);
  sdy_test_write(LEVELS, "[" MUD_JSON "]");
  g_assert_cmpstr(sdy_test_names(open_file(&test, LEVELS, SDY_OPENED_CHANGED)), ==, "Puddle");
  update(&test, LEVELS);
  g_assert_cmpstr(sdy_test_names(open_file(&test, LEVELS, SDY_OPENED_UNCHANGED)), ==, "Mud");
  g_assert_cmpstr(sdy_test_library_titles(&test), ==, "levels");
}

static void
test_update_keeps_edits(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = start_with_copy(&test);

  sdy_test_append(pack, "Mine", POND);
  sdy_test_write(LEVELS, "[" MUD_JSON "]");
  update(&test, LEVELS);
  g_assert_cmpstr(sdy_test_library_notice(&test), ==,
                  "Your changes to “levels” are kept as “levels (2)”.");
  g_assert_cmpstr(sdy_test_names(pack), ==, "Mud");
  g_assert_cmpstr(sdy_test_names(sdy_test_library_pack(&test, 1)), ==, "Puddle|Mine");
}

static void
test_write_back(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = start_with_copy(&test);

  for (int round = 0; round < 2; round++) {
    sdy_test_append(pack, round == 0 ? "One" : "Two", POND);
    g_assert_null(export(&test, pack, NULL));
  }
  g_assert_cmpstr(sdy_test_names_in_file(LEVELS), ==, "Puddle|One|Two");
  open_file(&test, LEVELS, SDY_OPENED_UNCHANGED);

  sdy_test_write(LEVELS, "[" MUD_JSON "]");
  g_autoptr(GError) error = export(&test, pack, NULL);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpstr(sdy_test_names_in_file(LEVELS), ==, "Mud");
  g_assert_null(export(&test, pack, LEVELS));
  g_assert_cmpstr(sdy_test_names_in_file(LEVELS), ==, "Puddle|One|Two");
}

static void
test_write_back_loses_nothing(void)
{
  const char *text = "{\"title\": \"Mine\", /* so far */ \"levels\": [" PUDDLE_JSON "]}";
  g_autoptr(GFile) file = g_file_new_for_path(LEVELS);
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = start_with_copy(&test);

  /* Like a copy that release 1.1 made, the pack knows nothing of the other members. */
  sdy_test_write(LEVELS, text);
  g_assert_null(export(&test, pack, NULL));
  g_assert_cmpstr(sdy_test_read(LEVELS), ==, text);

  sdy_test_append(pack, "One", POND);
  g_autoptr(GError) error = export(&test, pack, NULL);
  g_assert_error(error, SDY_FORMAT_ERROR, SDY_FORMAT_ERROR_CANNOT_CARRY);
  g_assert_cmpstr(sdy_test_read(LEVELS), ==, text);

  g_assert_null(save(&test, pack, file, SDY_SAVE_AS));
  sdy_test_append(pack, "Two", POND);
  g_assert_null(export(&test, pack, NULL));
  g_assert_true(g_str_has_prefix(sdy_test_read(LEVELS), "{\"title\": \"Mine\", \"levels\": [\n"));
  g_assert_nonnull(strstr(sdy_test_read(LEVELS), "\"Two\""));
}

static void
test_only_saving_keeps_hidden_paint(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = start_with_copy(&test);
  g_autoptr(SdyLevel) shrunk =
      sdy_level_with_details(sdy_pack_get_level(pack, 0),
                             &(SdyLevelDetails){ .hidden_paint = "ABBCEABBCEABBDEADDDEEEEEE" });

  sdy_pack_replace(pack, 0, shrunk);
  g_assert_null(export(&test, pack, OTHER));
  g_assert_cmpstr(sdy_test_names_in_file(OTHER), ==, "Puddle");
  g_assert_null(strstr(sdy_test_read(OTHER), "hidden_paint"));
  g_assert_null(export(&test, pack, NULL));
  g_assert_nonnull(strstr(sdy_test_read(LEVELS), "hidden_paint"));
}

static void
test_export_is_a_copy(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = start_with_copy(&test);

  g_assert_null(export(&test, pack, OTHER));
  g_assert_cmpstr(location_of(&test, pack), ==, LEVELS);
  sdy_test_append(pack, "Mine", POND);
  g_assert_cmpstr(sdy_test_names(open_file(&test, OTHER, SDY_OPENED_NEW)), ==, "Puddle");
}

static void
test_save_as_is_remembered(void)
{
  g_autoptr(GFile) file = g_file_new_for_path(OTHER);
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = start_with_copy(&test);

  sdy_test_append(pack, "Mine", POND);
  g_assert_null(save(&test, pack, file, SDY_SAVE_AS));

  sdy_test_library_open(&test);
  open_file(&test, OTHER, SDY_OPENED_UNCHANGED);
  pack = open_file(&test, LEVELS, SDY_OPENED_COPY_EDITED);
  g_assert_cmpstr(location_of(&test, pack), ==, OTHER);
}

/* Release 1.0 made every export the place to save to. */
static void
test_old_export_is_a_copy_too(void)
{
  g_autofree char *catalog = g_strdup_printf(
      "[Mine.soduckyou]\ndestination=file://%s\ndestination-is-level-file=true\n", OTHER);
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_write(sdy_test_data_path("library.ini"), catalog);
  sdy_test_write(sdy_test_data_path("packs/Mine.soduckyou"), "[" MUD_JSON "]");
  sdy_test_write(OTHER, "[" PUDDLE_JSON "]");
  sdy_test_library_open(&test);
  g_assert_null(location_of(&test, sdy_test_library_pack(&test, 0)));
  g_assert_cmpstr(sdy_test_names(open_file(&test, OTHER, SDY_OPENED_NEW)), ==, "Puddle");
}

static void
test_other_formats_are_not_written_back(void)
{
  const char *path = sdy_test_config_path("work/grid.txt");
  g_auto(SdyTestLibrary) test = { 0 };

  sdy_test_write(path, "ABBC\nABBC\nABBD\nADDD\n");
  sdy_test_library_open(&test);
  g_assert_null(location_of(&test, open_file(&test, path, SDY_OPENED_NEW)));
  open_file(&test, path, SDY_OPENED_UNCHANGED);
}

static void
test_failed_export(void)
{
  g_auto(SdyTestLibrary) test = { 0 };
  SdyPack *pack = start_with_copy(&test);

  sdy_test_write(OTHER, "What was there");
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  sdy_test_limit_files(20);
  g_autoptr(GError) error = export(&test, pack, OTHER);
  sdy_test_limit_files(0);

  g_assert_cmpstr(error->message, ==, "“other.json” could not be written: File too large");
  g_assert_cmpstr(sdy_test_read(OTHER), ==, "What was there");
  g_assert_cmpstr(location_of(&test, pack), ==, LEVELS);
}

int
main(int argc, char **argv)
{
  sdy_store_test_init(&argc, &argv);
  g_test_add_func("/exchange/opened-once", test_opened_once);
  g_test_add_func("/exchange/update", test_update);
  g_test_add_func("/exchange/update-keeps-edits", test_update_keeps_edits);
  g_test_add_func("/exchange/write-back", test_write_back);
  g_test_add_func("/exchange/write-back-loses-nothing", test_write_back_loses_nothing);
  g_test_add_func("/exchange/only-saving-keeps-hidden-paint", test_only_saving_keeps_hidden_paint);
  g_test_add_func("/exchange/export-is-a-copy", test_export_is_a_copy);
  g_test_add_func("/exchange/save-as-is-remembered", test_save_as_is_remembered);
  g_test_add_func("/exchange/old-export-is-a-copy-too", test_old_export_is_a_copy_too);
  g_test_add_func("/exchange/other-formats", test_other_formats_are_not_written_back);
  g_test_add_func("/exchange/failed-export", test_failed_export);
  return g_test_run();
}
