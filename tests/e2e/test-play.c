#include "sdy-moves.h"

static void
let_seconds_pass(int count)
{
  for (int i = 0; i < count; i++) {
    g_autofree char *time = sdy_read("?:??");

    sdy_see_no(time);
  }
}

static void
test_kill(void)
{

  sdy_app_start(NULL);
  sdy_app_take_picture("library");
  sdy_open_puddle();
  sdy_click_squares(PUDDLE_DUCKS);
  sdy_see(SOLVED);
  sdy_app_take_picture("won");
  sdy_click("Back");

  sdy_see_description("Puddle", "*Solved in *");
  g_autofree char *solved_card = sdy_read_description("Puddle");
  sdy_open_level("Pond");
  sdy_click_squares("0,2 2,1");
  /* Each move saves the clock, and its Undo follows within a second. */
  let_seconds_pass(1);
  sdy_click_secondary("Row 5, column 5, *");
  sdy_see_squares("4,4", "*crossed out");
  let_seconds_pass(3);
  sdy_app_kill();

  sdy_app_start(NULL);
  sdy_click("First Swim");
  sdy_see_description("Puddle", solved_card);
  sdy_press("alt+Left");
  sdy_click("Continue");
  sdy_see("2 of 5 ducks");
  sdy_assert_squares("*, duck", "0,2 2,1");
  sdy_assert_squares("*, crossed out", "4,4");
  g_assert_false(sdy_is_shown("0:00"));
  sdy_press("ctrl+z ctrl+z");
  sdy_see("1 of 5 ducks");
  sdy_quit();
}

static void
test_pointer(void)
{
  sdy_app_set_preference("auto-crosses", "false");
  sdy_app_start(NULL);
  sdy_click("First Swim");
  sdy_open_level("Pond");

  /* One jump across the row skips no square and spares the duck. */
  sdy_click_squares("1,2");
  sdy_drag_squares("1,0 1,4");
  sdy_see_squares("1,4", "*crossed out");
  sdy_assert_squares("*, crossed out", "1,0 1,1 1,3 1,4");
  sdy_assert_squares("*, duck", "1,2");

  /* Starting on a cross erases, and a drag is one step. */
  sdy_drag_squares("1,4 1,1");
  sdy_see_squares("1,1", "*empty");
  sdy_assert_squares("*, crossed out", "1,0");
  sdy_click("Undo");
  sdy_see_squares("1,0 1,1 1,3 1,4", "*crossed out");

  sdy_start_drag("Row 4, column 1, *", "Row 4, column 5, *");
  sdy_see_squares("3,4", "*crossed out");
  sdy_press("Escape");
  sdy_end_drag();
  sdy_see_squares("3,0 3,4", "*empty");

  sdy_click_squares("2,3");
  sdy_see("Two ducks are touching");
  sdy_assert_squares("*, duck, in conflict", "1,2 2,3");
  sdy_app_take_picture("conflict");

  sdy_press("ctrl+r");
  sdy_click("*Fresh Clock");
  sdy_see("0 of 5 ducks");
  sdy_press("ctrl+z");
  sdy_see("2 of 5 ducks");
  sdy_quit();
}

static void
test_thinking_by_keys(void)
{
  sdy_app_start(NULL);
  sdy_click("First Swim");
  sdy_open_level("Pond");
  sdy_press("shift+Right shift+Right shift+Right");
  sdy_see_squares("0,0 0,1 0,2 0,3", "*crossed out");
  sdy_press("u u u End Next n shift+Left shift+Left");
  sdy_see_squares("4,2 4,3 4,4", "*in a note of 1 duck");
  sdy_press("Up m m space");
  sdy_see_squares("3,2", "*Blue bars");
  sdy_press("t d");
  sdy_see_squares("3,2", "*trial duck 1*");
  sdy_app_take_picture("thinking");
  sdy_press("shift+b");
  sdy_see_squares("3,2", "*crossed out*");
  sdy_press("c");
  sdy_see("Your ducks and crosses are right, but a note is wrong.");
  sdy_press("shift+c");
  sdy_see_squares("0,2 1,2", "*crossed out");
  sdy_quit();

  sdy_app_start(NULL);
  sdy_click("Continue");
  sdy_see_squares("4,2 4,3 4,4", "*in a note of 1 duck");
  sdy_see_squares("3,2", "*Blue bars");
  sdy_quit();
}

/* The same key asks where to look, asks why, and makes the move. */
static void
test_hints(void)
{
  sdy_app_start(NULL);
  sdy_click("First Swim");
  sdy_open_level("Pond");
  for (int presses = 0; !sdy_is_shown(SOLVED); presses++) {
    g_autofree char *before = sdy_describe_window();

    g_assert_cmpint(presses, <, 100);
    sdy_press("h");
    sdy_see_change(before);
    if (presses == 1)
      sdy_app_take_picture("hint");
  }
  sdy_assert_squares("*, duck", "0,2 1,4 2,1 3,3 4,0");
  /* On GTK 4.8, words that are still to come would replace the card's description below. */
  sdy_hear("Press H for “Place the Ducks”");
  sdy_click("Back");
  sdy_see_description("Pond", "*Solved with help*");
  sdy_quit();
}

static void
go_to_last_frame(const char *button)
{
  for (int presses = 0; !sdy_is_shown(button); presses++) {
    g_autofree char *before = sdy_describe_window();

    g_assert_cmpint(presses, <, 30);
    sdy_press("h");
    sdy_see_change(before);
  }
}

static void
test_why(void)
{
  sdy_app_start(NULL);
  sdy_click("First Swim");
  sdy_open_level("Pond");

  /* Choosing the square makes no mark on it. */
  sdy_press("w");
  sdy_see("Choose any square*");
  sdy_click_squares("0,2");
  sdy_see("1 of *");
  sdy_assert_squares("*, duck", "");
  sdy_app_take_picture("why");
  go_to_last_frame("Take These Steps");
  sdy_click("Take These Steps");
  sdy_see_squares("0,2", "*, duck*");

  sdy_click_squares("4,4");
  sdy_press("h");
  sdy_see("Something Is Wrong");
  go_to_last_frame("Go Back to Before It");
  sdy_see("That is a dead end*");
  sdy_press("h");
  sdy_see_no("Row 5, column 5, *, duck*");
  sdy_quit();
}

int
main(int argc, char **argv)
{
  sdy_e2e_init(&argc, &argv);
  sdy_e2e_add("/play/kill", test_kill);

  sdy_e2e_add("/play/pointer", test_pointer);
  sdy_e2e_add("/play/thinking-by-keys", test_thinking_by_keys);
  sdy_e2e_add("/play/hints", test_hints);
  sdy_e2e_add("/play/why", test_why);
  return g_test_run();
}
