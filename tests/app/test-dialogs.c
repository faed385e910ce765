#include "sdy-app-test.h"
#include "sdy-board.h"
#include "sdy-dates.h"
#include "sdy-generator.h"
#include "sdy-play-view.h"
#include "sdy-preferences.h"
#include "sdy-result.h"
#include "sdy-sentences.h"
#include "sdy-slow-work.h"

static int
number_at(AdwComboRow *row, guint position)
{
  return (int) g_ascii_strtoll(
      gtk_string_list_get_string(GTK_STRING_LIST(adw_combo_row_get_model(row)), position), NULL,
      10);
}

static guint
count_items(AdwComboRow *row)
{
  return g_list_model_get_n_items(adw_combo_row_get_model(row));
}

static char *
list_possible_recipes(void)
{
  GString *list = g_string_new(NULL);

  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    for (int ducks = 1; ducks <= SDY_MAX_DUCKS; ducks++) {
      for (SdyDifficulty grade = SDY_DIFFICULTY_EASY; grade <= SDY_DIFFICULTY_BEYOND; grade++) {
        if (sdy_recipe_is_possible(&(SdyRecipe){ size, ducks, grade }))
          g_string_append_printf(list, "%d %d %s\n", size, ducks, sdy_say_difficulty(grade));
      }
    }
  }
  return g_string_free(list, FALSE);
}

static void
test_new_pond_offers_what_can_be_made(SdyTestApp *app, gconstpointer data)
{
  g_autofree char *possible = list_possible_recipes();
  g_autoptr(GString) offered = g_string_new(NULL);

  sdy_test_activate(SDY_TYPE_WINDOW, "win.new-pond");
  sdy_test_expect("Difficulty");

  g_autoptr(GPtrArray) rows = sdy_test_find_all(ADW_TYPE_COMBO_ROW);
  AdwComboRow *sizes = rows->pdata[0], *ducks = rows->pdata[1], *grades = rows->pdata[2];

  for (guint s = 0; s < count_items(sizes); s++) {
    adw_combo_row_set_selected(sizes, s);
    for (guint d = 0; d < count_items(ducks); d++) {
      adw_combo_row_set_selected(ducks, d);
      g_assert_cmpuint(adw_combo_row_get_selected(grades), <, count_items(grades));
      for (guint g = 0; g < count_items(grades); g++)
        g_string_append_printf(
            offered, "%d %d %s\n", number_at(sizes, s), number_at(ducks, d),
            gtk_string_list_get_string(GTK_STRING_LIST(adw_combo_row_get_model(grades)), g));
    }
  }
  g_assert_cmpstr(offered->str, ==, possible);
}

static void
test_new_pond_is_made_as_asked(SdyTestApp *app, gconstpointer data)
{
  g_settings_set(app->context.settings, "new-pond", "(iii)", G_MININT, 99, -7);
  sdy_test_activate(SDY_TYPE_WINDOW, "win.new-pond");

  GtkWidget *title = sdy_test_expect("Difficulty");
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(title));

  g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(focus)), ==, "_Play");
  sdy_test_select("Size", "6 × 6");
  sdy_test_select("Difficulty", "Hard");
  sdy_test_press("Play");
  sdy_wait_until(sdy_test_find(SDY_TYPE_PLAY_VIEW) != NULL);
  sdy_test_expect("6 × 6 · Hard");
}

static void
test_new_pond_has_kind_and_style(SdyTestApp *app, gconstpointer data)
{
  int kind, style;

  sdy_test_activate(SDY_TYPE_WINDOW, "win.new-pond");
  sdy_test_select("Size", "10 × 10");
  sdy_test_select("Ducks per Row", "2");
  sdy_test_select("Difficulty", "Medium");
  sdy_test_select("Kind", "Small Patches");
  sdy_test_select("Style", "Rings");
  sdy_test_press("Play");
  sdy_wait_until(sdy_test_find(SDY_TYPE_PLAY_VIEW) != NULL);
  g_settings_get(app->context.settings, "new-pond-look", "(ii)", &kind, &style);
  g_assert_cmpint(kind, ==, SDY_KIND_SMALL_PATCHES);
  g_assert_cmpint(style, ==, SDY_STYLE_RINGS);
}

static void
test_weekly_pond_opens(SdyTestApp *app, gconstpointer data)
{
  GDate monday = sdy_today();

  g_date_subtract_days(&monday, g_date_get_weekday(&monday) - G_DATE_MONDAY);

  g_autofree char *name = sdy_say_week(&monday);
  sdy_test_activate(SDY_TYPE_WINDOW, "win.this-week");
  sdy_wait_until(sdy_test_find(SDY_TYPE_PLAY_VIEW) != NULL);
  sdy_test_expect(name);
}

static void
test_new_level_may_be_blank(SdyTestApp *app, gconstpointer data)
{
  sdy_test_activate(SDY_TYPE_WINDOW, "win.new-level");
  sdy_test_select("Size", "17 × 17");
  sdy_test_select("Ducks per Row", "4");
  sdy_test_press("Design");

  g_autoptr(SdyPack) pack =
      g_list_model_get_item(sdy_library_get_user_packs(app->context.library), 0);
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(17, 4);

  g_assert_true(sdy_level_is_draft(sdy_pack_get_level(pack, 0)));
  g_assert_true(sdy_pond_equal(sdy_level_get_pond(sdy_pack_get_level(pack, 0)), blank));
}

static void
test_reset_progress_during_a_game(SdyTestApp *app, gconstpointer data)
{
  const SdyPlace place = sdy_test_add_pack(app, "Mine", "Pond", POND);
  SdyProgress *progress = app->context.progress;

  sdy_navigator_play(app->context.navigator, place.pack, place.level);
  sdy_test_activate(SDY_TYPE_BOARD, "game.hint");
  sdy_test_expect("Next");
  sdy_show_preferences(GTK_WIDGET(app->window), &app->context);
  sdy_test_press("Reset Progress…");
  sdy_test_press("Cancel");
  g_assert_nonnull(sdy_progress_get_board(progress, place.level));
  sdy_test_press("Reset Progress…");
  sdy_test_press("Reset");
  sdy_test_expect("Progress Was Reset");
  g_assert_null(sdy_test_find(SDY_TYPE_PLAY_VIEW));
  sdy_test_close_window(app);
  g_assert_null(sdy_progress_get_board(progress, place.level));
  g_assert_cmpuint(sdy_pack_get_n_levels(place.pack), ==, 1);
}

static void
test_preferences_are_kept(SdyTestApp *app, gconstpointer data)
{
  sdy_show_preferences(GTK_WIDGET(app->window), &app->context);
  sdy_test_set_switch("Click to Cycle", TRUE);
  sdy_test_select("Style", "Dark");

  g_autofree char *scheme = g_settings_get_string(app->context.settings, "color-scheme");

  g_assert_cmpstr(scheme, ==, "dark");
  g_assert_true(g_settings_get_boolean(app->context.settings, "click-cycles"));
  g_assert_false(g_settings_get_boolean(app->context.settings, "show-letters"));
}

typedef struct {
  int may_end; /* atomic */
  gboolean done;
  gboolean freed;
} Work;

static void
work_until_told(SdySlowWork *slow, gpointer data)
{
  Work *work = data;

  sdy_slow_work_set_fraction(slow, 0.25);
  while (!g_atomic_int_get(&work->may_end) &&
         !g_cancellable_is_cancelled(sdy_slow_work_get_cancellable(slow)))
    g_usleep(2000);
}

static void
note_done(const SdyContext *context, gpointer work)
{
  ((Work *) work)->done = TRUE;
}

static void
note_freed(gpointer work)
{
  ((Work *) work)->freed = TRUE;
}

static void
start_slow_work(const SdyTestApp *app, Work *work)
{
  static const SdySlowWorkKind kind = { work_until_told, note_done, note_freed };

  *work = (Work){ 0 };
  sdy_slow_work_start(&app->context, "Working…", &kind, work);
  sdy_test_expect("Working…");

  /* The page under the dialog has bars too, with nothing solved. */
  g_autoptr(GPtrArray) bars = sdy_test_find_all(GTK_TYPE_PROGRESS_BAR);
  double filled = 0;
  for (guint i = 0; i < bars->len; i++)
    filled += gtk_progress_bar_get_fraction(bars->pdata[i]);
  g_assert_cmpfloat(filled, ==, 0.25);
}

static gboolean
gets_done(const Work *work)
{
  sdy_wait_until(work->freed && !sdy_test_shows("Working…"));
  return work->done;
}

static void
test_slow_work(SdyTestApp *app, gconstpointer data)
{
  Work work;

  start_slow_work(app, &work);
  g_atomic_int_set(&work.may_end, TRUE);
  g_assert_true(gets_done(&work));
  start_slow_work(app, &work);
  sdy_test_press("Cancel");
  g_assert_false(gets_done(&work));
  start_slow_work(app, &work);
  sdy_test_close_window(app);
  g_assert_false(gets_done(&work));
}

int
main(int argc, char **argv)
{
  sdy_app_test_init(&argc, &argv);
  sdy_app_test_add("/new-pond/offers-what-can-be-made", test_new_pond_offers_what_can_be_made,
                   NULL);
  sdy_app_test_add("/new-pond/is-made-as-asked", test_new_pond_is_made_as_asked, NULL);
  sdy_app_test_add("/new-pond/new-pond-has-kind-and-style", test_new_pond_has_kind_and_style, NULL);
  sdy_app_test_add("/new-pond/weekly-pond-opens", test_weekly_pond_opens, NULL);
  sdy_app_test_add("/new-pond/level-may-be-blank", test_new_level_may_be_blank, NULL);
  sdy_app_test_add("/preferences/reset-during-a-game", test_reset_progress_during_a_game, NULL);
  sdy_app_test_add("/preferences/are-kept", test_preferences_are_kept, NULL);
  sdy_app_test_add("/slow-work/finishes-or-is-cancelled", test_slow_work, NULL);
  return g_test_run();
}
