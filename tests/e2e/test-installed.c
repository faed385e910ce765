/* A new user's first session. It needs nothing prepared, so ./run check-install and
 * ./run check-flatpak also run it on installed copies. */
#include "sdy-moves.h"

static void
test_first_session(void)
{
  sdy_app_set_preference("seen-rules", NULL);
  sdy_app_start(NULL);
  sdy_see("Welcome to the Pond");
  sdy_click_squares("0,1");
  sdy_see("Ducks Never Touch");
  sdy_click("Skip");
  sdy_open_puddle();
  sdy_click_squares(PUDDLE_DUCKS);
  sdy_see(SOLVED);
  sdy_click("Back");

  sdy_start_blank_level();
  sdy_type_puddle();
  sdy_see("One solution");
  sdy_name_level("Bird Bath");
  sdy_publish();
  sdy_quit();

  sdy_app_start(NULL);
  sdy_see_description("First Swim", "*1 of 10 solved");
  g_assert_false(sdy_is_shown("Welcome to the Pond"));
  sdy_search_for("Bird Bath");
  sdy_open_level("Bird Bath");
  sdy_assert_squares("patch B,*", "0,1 0,2 1,1 1,2 2,1 2,2");
  sdy_quit();
}

/* Translations are found only where they were installed, and need a German locale. */
static void
test_german(void)
{
  const char *locales = g_getenv("SDY_E2E_LOCALES");

  if (locales == NULL) {
    g_test_skip("./run check-install runs this");
    return;
  }
  sdy_app_setenv("LOCPATH", locales);
  sdy_app_setenv("LC_ALL", "de_DE.UTF-8");
  sdy_app_setenv("LANGUAGE", NULL);
  sdy_app_set_preference("seen-rules", NULL);
  sdy_app_start(NULL);
  sdy_click("Ab ins Wasser");
  sdy_see_no("Ab ins Wasser");
  sdy_click("Puddle");
  sdy_see("Zeile 0 hat 0 Enten");
  sdy_click("Zeile 0, Spalte 1, *");
  sdy_click("Zeile 1, Spalte 3, *");
  sdy_click("Zeile 2, Spalte 0, *");
  sdy_click("Zeile 3, Spalte 2, *");
  sdy_see("Gelöst! Jede Ente hat ihren eigenen Platz.");
  sdy_app_take_picture("german");
  sdy_quit();
}

int
main(int argc, char **argv)
{
  sdy_e2e_init(&argc, &argv);
  sdy_e2e_add("/installed/first-session", test_first_session);
  sdy_e2e_add("/installed/german", test_german);
  return g_test_run();
}
