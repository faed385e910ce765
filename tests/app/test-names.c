/* A name is shown as the text that it is. Markup that was let through would also be a warning. */
#include "sdy-app-test.h"
#include "sdy-board.h"
#include "sdy-level-card.h"
#include "sdy-level-commands.h"
#include "sdy-receive.h"

#define TITLE "<i>a_b &amp; בריכה 🦆"
#define NAME "../<b>_x &lt; %s بركة 🦆"

static void
test_cards_titles_and_toasts(SdyTestApp *app, gconstpointer data)
{
  const SdyPlace place = sdy_test_add_pack(app, TITLE, NAME, POND);
  g_autofree char *pack_deleted =
      g_strdup_printf("“%s” was deleted", sdy_pack_get_title(place.pack));

  g_assert_nonnull(strstr(sdy_pack_get_title(place.pack), "a_b &amp; בריכה 🦆"));
  sdy_navigator_show_pack(app->context.navigator, place.pack);
  sdy_test_expect(sdy_pack_get_title(place.pack));
  sdy_test_press(NAME);
  g_assert_nonnull(sdy_test_find(SDY_TYPE_BOARD));
  sdy_test_expect(NAME);
  sdy_test_activate(SDY_TYPE_WINDOW, "win.back");
  sdy_test_press("Design");
  sdy_test_press(NAME);
  g_assert_nonnull(sdy_test_find(SDY_TYPE_BOARD));
  sdy_test_expect(NAME);
  sdy_test_activate(SDY_TYPE_WINDOW, "win.back");
  sdy_test_activate(SDY_TYPE_LEVEL_CARD, "level.delete");
  sdy_test_expect("“" NAME "” was deleted");
  sdy_test_press("Undo");
  sdy_test_expect("1 level");
  sdy_test_activate(SDY_TYPE_LEVEL_CARD, "pack.delete");
  sdy_test_expect(pack_deleted);
}

static void
test_menus(SdyTestApp *app, gconstpointer data)
{
  const SdyPlace place = sdy_test_add_pack(app, "Mine", "Pond", POND);
  const SdyPlace other = sdy_test_add_pack(app, TITLE, "Pond", POND);
  g_autoptr(GMenuModel) menu = sdy_level_menu_new(app->context.library, place.pack);
  g_autoptr(GMenuModel) moves = g_menu_model_get_item_link(menu, 2, G_MENU_LINK_SECTION);
  g_autoptr(GMenuModel) packs = g_menu_model_get_item_link(moves, 2, G_MENU_LINK_SUBMENU);

  sdy_test_wait_for_frame(app);

  GtkMenuButton *button = GTK_MENU_BUTTON(sdy_test_find(GTK_TYPE_MENU_BUTTON));

  gtk_menu_button_set_create_popup_func(button, NULL, NULL, NULL);
  gtk_menu_button_set_menu_model(button, packs);
  gtk_menu_button_popup(button);
  sdy_test_expect(sdy_pack_get_title(other.pack));
  gtk_menu_button_popdown(button);
}

static void
test_alerts(SdyTestApp *app, gconstpointer data)
{
  g_autoptr(GFile) missing = g_file_new_build_filename(app->folder, "<b>&_\033[1m🦆", NULL);

  sdy_receive_text(&app->context,
                   "{\"name\": \"" NAME
                   "\\u001b[31m\", \"grid\": [\"ABBC\", \"ABBC\", \"ABBD\", \"ADDD\"]}");
  sdy_test_expect(NAME " [31m");
  sdy_test_press("Cancel");
  sdy_receive_file(&app->context, missing);
  sdy_test_expect("Cannot Open “<b>&_ [1m🦆”");
  sdy_test_press("Close");
}

static void
test_renaming(SdyTestApp *app, gconstpointer data)
{
  sdy_test_add_pack(app, "Mine", "Pond", POND);
  sdy_test_press("Design");
  sdy_test_activate(SDY_TYPE_LEVEL_CARD, "level.rename");
  sdy_test_expect("Rename Level");
  gtk_editable_set_text(GTK_EDITABLE(sdy_test_find(GTK_TYPE_ENTRY)), "\033" NAME "\033[0m\t");
  sdy_test_press("Rename");
  sdy_test_expect(NAME " [0m");
}

static void
assert_safe_suggestion(const char *suffix)
{
  const char *name = sdy_test_choose_file(NULL);

  g_assert_null(strpbrk(name, "/\033"));
  g_assert_cmpint(name[0], !=, '.');
  g_assert_nonnull(strstr(name, "بركة 🦆"));
  g_assert_true(g_str_has_suffix(name, suffix));
}

static void
test_suggested_file_names(SdyTestApp *app, gconstpointer data)
{
  const SdyPlace place = sdy_test_add_pack(app, "Mine", NAME "\033[31m", POND);

  sdy_navigator_play(app->context.navigator, place.pack, place.level);
  sdy_test_activate(SDY_TYPE_BOARD, "share.export");
  assert_safe_suggestion(".soduckyou");
  sdy_test_activate(SDY_TYPE_BOARD, "share.picture");
  sdy_test_press("Save…");
  assert_safe_suggestion(".png");
  sdy_test_activate(SDY_TYPE_BOARD, "share.print");
  sdy_test_press("Save as PDF…");
  assert_safe_suggestion(".pdf");
}

int
main(int argc, char **argv)
{
  sdy_app_test_init(&argc, &argv);
  sdy_app_test_add("/names/cards-titles-and-toasts", test_cards_titles_and_toasts, NULL);
  sdy_app_test_add("/names/menus", test_menus, NULL);
  sdy_app_test_add("/names/alerts", test_alerts, NULL);
  sdy_app_test_add("/names/renaming", test_renaming, NULL);
  sdy_app_test_add("/names/suggested-file-names", test_suggested_file_names, NULL);
  return g_test_run();
}
