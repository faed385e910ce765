/* Random clicks, drags and keys on each page. The program must neither end nor warn.
 * With `-m slow` there are 3,000 of them. */
#include "sdy-moves.h"

#define KEYS                                                                                        \
  "Left Right Up Down shift+Left shift+Down Home End space Return Escape Tab shift+Tab Delete F10 " \
  "d x n m t k b h h h c p u a 2 shift+b shift+h shift+r shift+p ctrl+z ctrl+y ctrl+1 ctrl+2 "      \
  "ctrl+3 ctrl+4 ctrl+r ctrl+f ctrl+plus ctrl+0 alt+r alt+f"

static void
act(GRand *random, const char *key)
{
  static const char *const desktop_dialogs[] = { "Open Levels", "Save As", "Print", NULL };
  const int choice = g_rand_int_range(random, 0, 10);
  g_autofree char *title = sdy_tree_read_title();
  double at[4];

  for (guint i = 0; i < G_N_ELEMENTS(at); i++)
    at[i] = g_rand_double(random);

  /* With no window manager, a drag that moves a window makes any GTK program warn. */
  const gboolean drags = choice >= 7 && at[1] > 0.1 && g_str_equal(title, "SoDuckYou");
  /* The desktop's own dialogs are not ours to test, and could write anywhere. */
  if (g_strv_contains(desktop_dialogs, title))
    sdy_press("Escape");
  else if (choice < 4)
    sdy_press(key);
  else
    sdy_drag_across(choice == 4 ? 3 : 1, at[0], at[1], at[drags ? 2 : 0], at[drags ? 3 : 1],
                    choice == 9 ? key : NULL);
}

static void
run(guint32 seed, void (*open_page)(void))
{
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_auto(GStrv) keys = g_strsplit(KEYS, " ", -1);

  /* The file dialog saves settings of its own, and the test's bus has no dconf. */
  sdy_app_setenv("GSETTINGS_BACKEND", "keyfile");
  /* A title bar that does nothing: closing and the window menu are the desktop's business. */
  g_free(sdy_app_write_file(".config/gtk-4.0/settings.ini",
                            "[Settings]\ngtk-decoration-layout=:\ngtk-titlebar-double-click=none\n"
                            "gtk-titlebar-right-click=none\n"));
  sdy_app_set_preference("window-size", seed % 2 == 0 ? "(760, 560)" : "(400, 640)");
  for (int round = 0; round < (g_test_slow() ? 10 : 1); round++) {
    sdy_app_start(NULL);
    sdy_see("Today’s Pond");
    open_page();
    for (int i = 0; i < (g_test_slow() ? 100 : 40); i++)
      act(random, keys[g_rand_int_range(random, 0, (int) g_strv_length(keys))]);
    sdy_app_kill();
  }
}

static void
stay_home(void)
{
}

static void
open_today(void)
{
  sdy_click("*Two Ducks");
  sdy_see_squares("0,0", "*");
}

static void
test_home(void)
{
  run(1, stay_home);
}

static void
test_play(void)
{
  run(2, open_today);
}

static void
open_editor(void)
{
  sdy_press("ctrl+shift+n");
  sdy_see("Start From");
  sdy_press("Return");
  sdy_see_squares("0,0", "*");
}

static void
test_editor(void)
{
  run(4, open_editor);
}

/* GTK may warn if a menu opens while a button is down. An open menu has the focus. */
static void
test_held_buttons(void)
{
  sdy_app_start(NULL);
  sdy_hold_button(3, "New or Open");
  sdy_click("New or Open");
  sdy_release_button(3);
  open_editor();
  sdy_press("F2");
  sdy_see_focus("Name");

  sdy_hold_button(3, "Name");
  sdy_see_focus("Name");
  sdy_release_button(3);
  sdy_see_no_focus("Name");
  sdy_press("Escape");
  sdy_quit();
}

int
main(int argc, char **argv)
{
  sdy_e2e_init(&argc, &argv);
  sdy_e2e_add("/monkey/home", test_home);
  sdy_e2e_add("/monkey/play", test_play);
  sdy_e2e_add("/monkey/editor", test_editor);
  sdy_e2e_add("/monkey/held-buttons", test_held_buttons);
  return g_test_run();
}
