#include "sdy-moves.h"

static void
test_mud_hole(void)
{
  static const char *const strokes[][2] = {
    { "Patch A, *", "0,0 0,1 1,1 1,0" },
    { "Patch B, *", "0,2 0,3 1,3 1,2" },
    { "Patch C, *", "2,0 2,1 3,1 3,0" },
    { "Patch D, *", "2,2 2,3 3,3 3,2" },
  };

  sdy_app_start(NULL);
  sdy_start_blank_level();
  for (gsize i = 0; i < G_N_ELEMENTS(strokes); i++) {
    sdy_click(strokes[i][0]);
    sdy_drag_squares(strokes[i][1]);
  }
  sdy_see("2 solutions");
  sdy_assert_squares("patch A,*", "0,0 0,1 1,0 1,1");
  sdy_assert_squares("patch D,*", "2,2 2,3 3,2 3,3");
  sdy_app_take_picture("editor");

  sdy_click("Make Unique");
  sdy_see("One solution");
  sdy_see("Row *a duck belongs here*");
  g_autofree char *ducks = sdy_list_squares("*a duck belongs here*");
  sdy_name_level("Clear Pool");

  sdy_click("Test Play");
  sdy_see("0 of 4 ducks");
  sdy_click_squares(ducks);
  sdy_see(SOLVED);
  sdy_click("Back to the Editor");

  sdy_publish();
  sdy_app_kill();

  sdy_app_start(NULL);
  sdy_search_for("Clear Pool");
  g_autofree char *card = sdy_read_description("Clear Pool");
  g_assert_null(strstr(card, "Solved")); /* Test Play leaves progress alone */
  sdy_open_level("Clear Pool");
  sdy_click_squares(ducks);
  sdy_see(SOLVED);
  sdy_quit();
}

static void
test_finish_and_undo(void)
{
  sdy_app_start(NULL);
  sdy_start_blank_level();
  sdy_drag_squares("0,0 3,0");
  sdy_see("Patch A, 4 squares");

  sdy_press("F2");
  sdy_tab_to("Draft");
  sdy_press("space");
  sdy_see("Not Ready to Publish");
  sdy_press("Escape");
  sdy_see_no("Not Ready to Publish");

  sdy_click("Finish for Me");
  sdy_click("Choice 1, *");
  sdy_see("One solution");
  sdy_assert_squares("unpainted*", "");
  sdy_see_squares("0,0 1,0 2,0 3,0", "patch A,*");

  /* Undo outlasts a kill. */
  sdy_see("saved · My Ponds");
  sdy_app_kill();
  sdy_app_start(NULL);
  sdy_click("Design");
  sdy_click("Untitled");
  sdy_see("One solution");
  sdy_click("Undo");
  sdy_see_squares("0,1", "unpainted*");
  sdy_assert_squares("patch *", "0,0 1,0 2,0 3,0");
  sdy_quit();
}

static void
test_tools_by_key(void)
{
  sdy_app_start(NULL);
  sdy_start_blank_level();
  sdy_press("b ctrl+2 space");
  sdy_see("Patch B, 16 squares");
  sdy_press("ctrl+3 space Right c ctrl+7 space");
  sdy_see("Patch B, 14 squares, locked");
  sdy_assert_squares("unpainted, *", "0,1");
  sdy_assert_squares("patch C, *", "0,2");
  sdy_press("ctrl+5 space Left b");
  sdy_see("Patch B, 15 squares, locked");
  sdy_assert_squares("*, duck*", "0,3");
  sdy_quit();
}

static void
test_walls(void)
{
  sdy_app_start(NULL);
  sdy_start_blank_level();
  sdy_press("ctrl+4 shift+Right");
  sdy_see_squares("0,0", "unpainted, *, wall on the right");
  sdy_press("shift+Down");
  sdy_see("Patch A, 1 square");
  sdy_press("ctrl+shift+Left");
  sdy_see_squares("0,3", "patch A,*");
  sdy_quit();
}

int
main(int argc, char **argv)
{
  sdy_e2e_init(&argc, &argv);
  sdy_e2e_add("/design/mud-hole", test_mud_hole);
  sdy_e2e_add("/design/finish-and-undo", test_finish_and_undo);
  sdy_e2e_add("/design/tools-by-key", test_tools_by_key);
  sdy_e2e_add("/design/walls", test_walls);
  return g_test_run();
}
