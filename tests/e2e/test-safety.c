/* The real program keeps a person's work through old versions, kills and full disks. */
#include "sdy-moves.h"

#include <stdio.h>

#define PACKS ".local/share/soduckyou/packs/"
#define MY_PONDS PACKS "My Ponds.soduckyou"

static void
install(const char *version, const char *fixture, const char *place)
{
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "fixtures", version, fixture, NULL), &text, NULL, NULL));
  g_free(sdy_app_write_file(place, text));
}

/* Release 1.0's progress, with its solved day joined by the two days before today. */
static void
install_progress_with_streak(void)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autoptr(GDateTime) yesterday = g_date_time_add_days(now, -1);
  g_autoptr(GDateTime) before = g_date_time_add_days(now, -2);
  g_autofree char *last = g_date_time_format(yesterday, "['day/%F?', ");
  g_autofree char *first = g_date_time_format(before, "'day/%F?', 'loose/");
  g_autofree char *both = g_strconcat(last, first, NULL);

  install("1.0", "progress.ini", ".config/soduckyou/progress.ini");

  g_autofree char *text = sdy_app_read_file(".config/soduckyou/progress.ini");
  g_autoptr(GString) records = g_string_new(text);
  g_assert_cmpuint(g_string_replace(records, "['loose/", both, 1), ==, 1);
  g_free(sdy_app_write_file(".config/soduckyou/progress.ini", records->str));
}

static void
test_home_of_release_1_0(void)
{
  install("1.0", "reeds.soduckyou", PACKS "Reeds.soduckyou");
  install("1.0", "library.ini", ".local/share/soduckyou/library.ini");
  install("1.0", "board.ini", ".config/soduckyou/board.ini");
  install("1.0", "preferences.ini", ".config/glib-2.0/settings/keyfile");
  install_progress_with_streak();

  g_autofree char *pack = sdy_app_read_file(PACKS "Reeds.soduckyou");
  sdy_app_start(NULL);
  sdy_see("? days in a row");

  g_autoptr(SdyWidget) frame = sdy_tree_read_frame();
  g_assert_cmpint(sdy_widget_get_extents(frame).width, <=, 800);

  sdy_click("Continue");
  sdy_see("2 of 5*");
  sdy_see("1:4?");
  sdy_see_squares("0,2 2,1", "*, duck");
  sdy_see_squares("4,4", "*, crossed out");
  sdy_assert_squares("*ruled out", ""); /* automatic crosses were off */
  sdy_press("alt+Left");

  sdy_click("Design");
  sdy_see("Étang 🦆");
  sdy_see("Stripes");
  sdy_click("Play");
  sdy_press("ctrl+f");
  sdy_type("puddle");
  sdy_see_description("Puddle", "*Solved in 0:21*");
  sdy_quit();

  g_autofree char *after = sdy_app_read_file(PACKS "Reeds.soduckyou");
  g_assert_cmpstr(after, ==, pack);
  g_assert_true(
      sdy_app_file_has(".local/share/soduckyou/journal.jsonl", "\"finished\":null,\"time\":21000"));
  g_assert_true(sdy_app_file_has(".config/soduckyou/progress.ini", "name=Mud%20Hole"));
}

static void
test_wheel_and_kill_in_a_stroke(void)
{
  sdy_app_start(NULL);
  sdy_start_blank_level();
  sdy_scroll_over("Size");
  sdy_start_drag("Row 1, column 1, *", "Row 1, column 4, *");
  SDY_WAIT_FOR(sdy_app_file_has(MY_PONDS, "[\"AAAA\", \"....\", \"....\", \"....\"]"),
               "the stroke to be saved");
  sdy_app_kill();
  sdy_end_drag();
}

static void
test_file_size_limit(void)
{
  sdy_app_start(NULL);
  sdy_start_blank_level();
  sdy_see("saved · My Ponds");

  g_autofree char *path = sdy_app_write_file(PACKS "note", "");
  g_autofree char *folder = g_path_get_dirname(path);
  sdy_app_limit_files(50);
  sdy_press("b");
  sdy_see("“My Ponds” could not be saved: File too large");
  sdy_see("not saved · My Ponds");

  g_autofree char *files = sdy_run_tool((const char *[]){ "ls", "-A", folder, NULL });
  g_assert_cmpstr(files, ==, "My Ponds.soduckyou\nnote\n");
  sdy_app_limit_files(0);
  sdy_quit();
  g_assert_true(sdy_app_file_has(MY_PONDS, "\"B...\""));
}

static void
test_unsaved_solve_is_asked_about(void)
{
  g_autofree char *obstacle =
      sdy_app_write_file(".config/soduckyou", "A file where the folder goes");

  sdy_app_start(NULL);
  sdy_open_puddle();
  sdy_click_squares(PUDDLE_DUCKS);
  sdy_see("Your progress could not be saved: *");
  sdy_press("ctrl+q");
  sdy_see("Some Work Is Not Saved");

  g_assert_no_errno(remove(obstacle));
  sdy_press("Return");
  sdy_app_wait_for_exit();
  g_assert_true(sdy_app_file_has(".config/soduckyou/progress.ini", "solve/99496e7e3be881b34fd7"));
}

int
main(int argc, char **argv)
{
  sdy_e2e_init(&argc, &argv);
  sdy_e2e_add("/safety/home-of-release-1.0", test_home_of_release_1_0);
  sdy_e2e_add("/safety/wheel-and-kill-in-a-stroke", test_wheel_and_kill_in_a_stroke);
  sdy_e2e_add("/safety/file-size-limit", test_file_size_limit);
  sdy_e2e_add("/safety/unsaved-solve-is-asked-about", test_unsaved_solve_is_asked_about);
  return g_test_run();
}
