#include "sdy-app-test.h"
#include "sdy-editor-view.h"
#include "sdy-export.h"
#include "sdy-play-view.h"
#include "sdy-receive.h"

#define PUDDLE_JSON "{\"name\": \"Mine\", \"grid\": [\"ABBC\", \"ABBC\", \"ABBD\", \"ADDD\"]}"
#define POND_SYMBOLS "AAAAAAAABCDEBBBDDBBBDDBBB"
#define STRIPES                                                                                    \
  "AAAAAAAAA/BBBBBBBBB/CCCCCCCCC/DDDDDDDDD/EEEEEEEEE/FFFFFFFFF/GGGGGGGGG/HHHHHHHHH/IIIIIIIII"

static void
paste(const SdyTestApp *app, const char *text)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), text);
  sdy_test_activate(SDY_TYPE_WINDOW, "win.paste");
}

static void
open_file(const SdyTestApp *app, const char *contents)
{
  g_autofree char *path = g_build_filename(app->folder, "levels.json", NULL);

  g_assert_true(g_file_set_contents(path, contents, -1, NULL));
  sdy_test_activate(SDY_TYPE_WINDOW, "win.open");
  sdy_test_choose_file(path);
}

static SdyPack *
get_only_pack(const SdyTestApp *app)
{
  GListModel *packs = sdy_library_get_user_packs(app->context.library);
  g_autoptr(SdyPack) pack = g_list_model_get_item(packs, 0);

  g_assert_cmpuint(g_list_model_get_n_items(packs), ==, 1);
  return pack;
}

static const SdyPond *
get_played_pond(const SdyTestApp *app)
{
  g_autoptr(SdyPack) loose = sdy_progress_dup_loose(app->context.progress);

  g_assert_nonnull(sdy_test_find(SDY_TYPE_PLAY_VIEW));
  return sdy_level_get_pond(sdy_pack_get_level(loose, 0));
}

static char *
write_pond(SdyFormat format)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(POND, 1);
  g_autoptr(SdyLevel) level = sdy_level_new("Mine", pond, FALSE, NULL);

  return sdy_export_level(level, format, NULL);
}

static void
test_file_again_and_changed(SdyTestApp *app, gconstpointer data)
{
  open_file(app, "[" PUDDLE_JSON "]");
  sdy_test_expect("1 level imported");
  open_file(app, "[" PUDDLE_JSON "]");
  sdy_test_expect("That file is already in your library");
  open_file(app, "[" PUDDLE_JSON ", 7, " PUDDLE_JSON "]");
  sdy_test_press("Keep My Copy");
  g_assert_cmpuint(sdy_pack_get_n_levels(get_only_pack(app)), ==, 1);
  open_file(app, "[" PUDDLE_JSON ", 7, " PUDDLE_JSON "]");
  sdy_test_press("Update");
  sdy_test_expect("2 levels imported");
  sdy_test_expect("1 could not be read.");
  g_assert_cmpuint(sdy_pack_get_n_levels(get_only_pack(app)), ==, 2);
}

static void
test_every_format_into_the_editor(SdyTestApp *app, gconstpointer data)
{
  const SdyPlace place = sdy_test_add_pack(app, "Mine", "Mud", MUD_HOLE);

  sdy_navigator_edit(app->context.navigator, place.pack, place.level);

  SdyEditor *editor =
      sdy_editor_view_get_editor(SDY_EDITOR_VIEW(sdy_test_find(SDY_TYPE_EDITOR_VIEW)));

  for (SdyFormat format = SDY_FORMAT_JSON; format <= SDY_FORMAT_SBN; format++) {
    g_autofree char *text = write_pond(format);

    paste(app, text);
    sdy_wait_until(sdy_editor_can_undo(editor));
    g_assert_cmpstr(sdy_pond_get_symbols(sdy_editor_get_pond(editor)), ==, POND_SYMBOLS);
    sdy_editor_undo(editor);
    g_assert_cmpstr(sdy_pond_get_symbols(sdy_editor_get_pond(editor)), ==, "AABBAABBCCDDCCDD");
  }
}

static void
test_bare_grid_into_two_ducks(SdyTestApp *app, gconstpointer data)
{
  const SdyPlace place = sdy_test_add_pack(app, "Mine", "Mud", MUD_HOLE);

  sdy_navigator_edit(app->context.navigator, place.pack, place.level);

  SdyEditor *editor =
      sdy_editor_view_get_editor(SDY_EDITOR_VIEW(sdy_test_find(SDY_TYPE_EDITOR_VIEW)));
  g_object_set(editor, "size", 12, "ducks", 2, NULL);
  paste(app, STRIPES);
  sdy_test_expect("The level still has 2 ducks in every row.");
  g_assert_cmpint(sdy_pond_get_ducks(sdy_editor_get_pond(editor)), ==, 2);
  g_assert_false(sdy_test_shows("1 level imported"));
}

static void
test_link_is_read_not_fetched(SdyTestApp *app, gconstpointer data)
{
  g_autofree char *address = write_pond(SDY_FORMAT_PUZZLINK);
  g_autoptr(GFile) link = g_file_new_for_commandline_arg(address);

  sdy_receive_file(&app->context, link);
  sdy_test_expect("Edit");
  sdy_test_press("Play");
  g_assert_cmpstr(sdy_pond_get_symbols(get_played_pond(app)), ==, POND_SYMBOLS);
}

static void
test_duck_count_is_asked_when_in_doubt(SdyTestApp *app, gconstpointer data)
{
  paste(app, PUDDLE);
  sdy_test_expect("Edit");
  g_assert_false(sdy_test_shows("Ducks per Row"));
  sdy_test_press("Cancel");
  paste(app, STRIPES);
  sdy_test_select("Ducks per Row", "2");
  sdy_test_press("Play");
  g_assert_cmpint(sdy_pond_get_ducks(get_played_pond(app)), ==, 2);
}

static void
test_duck_count_of_several(SdyTestApp *app, gconstpointer data)
{
  paste(app, PUDDLE "\n\n" STRIPES);
  sdy_test_select("Ducks per Row", "2");
  sdy_test_press("Add");
  sdy_test_expect("2 levels imported");
  g_assert_cmpint(sdy_pond_get_ducks(sdy_level_get_pond(sdy_pack_get_level(get_only_pack(app), 0))),
                  ==, 1);
  g_assert_cmpint(sdy_pond_get_ducks(sdy_level_get_pond(sdy_pack_get_level(get_only_pack(app), 1))),
                  ==, 2);
}

static void
test_what_is_not_a_pond(SdyTestApp *app, gconstpointer data)
{
  paste(app, "Dear Sir, I write to you about my ducks.");
  sdy_test_expect("Cannot Read That Text");
  sdy_test_press("Close");
  open_file(app, "%PDF-1.7\n");
  sdy_test_expect("Cannot Open “levels.json”");
  sdy_test_press("Close");
  gdk_clipboard_set(gtk_widget_get_clipboard(GTK_WIDGET(app->window)), G_TYPE_INT, 7);
  sdy_test_activate(SDY_TYPE_WINDOW, "win.paste");
  sdy_test_expect("The clipboard holds no picture, text or file.");
  g_assert_cmpuint(g_list_model_get_n_items(sdy_library_get_user_packs(app->context.library)), ==,
                   0);
}

int
main(int argc, char **argv)
{
  sdy_app_test_init(&argc, &argv);
  sdy_app_test_add("/receive/file-again-and-changed", test_file_again_and_changed, NULL);
  sdy_app_test_add("/receive/every-format-into-the-editor", test_every_format_into_the_editor,
                   NULL);
  sdy_app_test_add("/receive/bare-grid-into-two-ducks", test_bare_grid_into_two_ducks, NULL);
  sdy_app_test_add("/receive/link-is-read-not-fetched", test_link_is_read_not_fetched, NULL);
  sdy_app_test_add("/receive/duck-count-when-in-doubt", test_duck_count_is_asked_when_in_doubt,
                   NULL);
  sdy_app_test_add("/receive/duck-count-of-several", test_duck_count_of_several, NULL);
  sdy_app_test_add("/receive/what-is-not-a-pond", test_what_is_not_a_pond, NULL);
  return g_test_run();
}
