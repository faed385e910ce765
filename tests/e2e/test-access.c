/* The window with a keyboard and a screen reader, and no pointer. */
#include "sdy-moves.h"

static void
test_solve_by_keys(void)
{
  sdy_app_start(NULL);
  sdy_tab_to("First Swim");
  sdy_assert_controls_named();
  sdy_press("Return");
  sdy_tab_to("Puddle");
  sdy_assert_controls_named();
  sdy_press("Return");
  sdy_see_focus("Row 1, column 1, patch A, empty");
  sdy_assert_controls_named();

  sdy_press("x");
  sdy_see_focus("Row 1, column 1, patch A, crossed out");
  sdy_press("Right space Down Right space");
  sdy_see_focus("Row 2, column 3, patch B, duck, in conflict");
  sdy_hear("The ducks at row 1, column 2 and row 2, column 3 touch");

  sdy_press("h");
  sdy_see("Something Is Wrong");
  sdy_assert_controls_named();
  sdy_press("Escape space");
  sdy_see_focus("Row 2, column 3, patch B, ruled out");

  /* The board is one tab stop, and keeps its cursor. */
  sdy_press("Tab");
  sdy_see_no_focus("Row *, column *, *");
  sdy_press("shift+Tab");
  sdy_see_focus("Row 2, column 3, *");

  sdy_press("Right space Down Home space Down Right Right space");
  sdy_see_focus("Next Pond");
  sdy_see_description("Next Pond", SOLVED "*");
  sdy_assert_controls_named();
  sdy_quit();
}

/* The words for the third duck are still waiting when the fourth wins. */
static void
test_quick_win(void)
{
  sdy_app_start(NULL);
  sdy_open_puddle();
  sdy_click_squares("0,1 1,3");
  sdy_hear("2 of 4 ducks");
  /* The pause at the end gives those words their chance to replace the win's. */
  sdy_press("--delay 0 Down Home d Down Right Right d sleep 0.3");
  sdy_see_focus("Next Pond");
  sdy_see_description("Next Pond", SOLVED "*");
  sdy_quit();
}

static void
test_paint_by_keys(void)
{
  sdy_app_start(NULL);
  sdy_start_blank_level();
  sdy_type_puddle();
  sdy_see_focus("Row 4, column 4, patch D, *");
  sdy_hear("One solution");
  sdy_assert_squares("*a duck belongs here*", PUDDLE_DUCKS);
  sdy_assert_controls_named();
  sdy_quit();
}

static void
test_dialogs(void)
{
  static const char *const dialogs[][2] = {
    { "F1", "One duck in every row" },
    { "ctrl+comma", "Automatic Crosses" },
    { "ctrl+question", "Keyboard Shortcuts" },
    { "ctrl+n", "Ducks per Row" },
  };

  sdy_app_start(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(dialogs); i++) {
    sdy_press(dialogs[i][0]);
    sdy_see(dialogs[i][1]);
    sdy_assert_controls_named();
    sdy_app_take_picture(dialogs[i][1]);
    sdy_press("Escape");
    sdy_see_no(dialogs[i][1]);
  }
  sdy_quit();
}

int
main(int argc, char **argv)
{
  sdy_e2e_init(&argc, &argv);
  sdy_e2e_add("/access/solve-by-keys", test_solve_by_keys);
  sdy_e2e_add("/access/quick-win", test_quick_win);
  sdy_e2e_add("/access/paint-by-keys", test_paint_by_keys);
  sdy_e2e_add("/access/dialogs", test_dialogs);
  return g_test_run();
}
