/* Other displays than the one that the rest of the tests use. */
#include "sdy-moves.h"

static void
test_double_scale(void)
{
  sdy_app_setenv("GDK_SCALE", "2");
  sdy_app_set_preference("window-size", "(620, 500)");
  sdy_app_start(NULL);
  sdy_open_puddle();
  sdy_click_squares(PUDDLE_DUCKS);
  sdy_see(SOLVED);
  sdy_app_take_picture("double-scale");
  sdy_quit();
}

static void
test_narrow(void)
{
  sdy_app_set_preference("window-size", "(360, 640)");
  sdy_app_set_preference("color-scheme", "'dark'");
  sdy_app_start(NULL);
  sdy_open_puddle();
  sdy_click_squares(PUDDLE_DUCKS);
  sdy_see(SOLVED);
  sdy_app_take_picture("narrow");

  g_autoptr(SdyWidget) window = sdy_tree_read_frame();
  g_assert_cmpint(sdy_widget_get_extents(window).width, <=, 360);
  sdy_quit();
}

/* This must come before the game starts. When Weston's own window gets the focus later, it may take
 * the keyboard from the game and never give it back. */
static gboolean
focus_weston(void)
{
  g_autofree char *outcome = sdy_run_tool((const char *[]){
      "sh", "-c",
      "xdotool search --onlyvisible --class Weston windowfocus --sync 2>/dev/null && echo focused; true",
      NULL });

  return *outcome != '\0';
}

/* Weston drops the keys that come before it has taken the keyboard. */
static gboolean
takes_keys(void)
{
  sdy_press("Home shift+Right");
  return sdy_is_shown("Row 1, column 1, *crossed out*");
}

/* Headless Weston has no keyboard, so this one runs in a window of the X server. */
static void
test_wayland(void)
{
  g_autofree char *program = g_find_program_in_path("weston");
  g_autofree char *socket = g_build_filename(g_get_user_runtime_dir(), "weston", NULL);
  /* On a busy machine, a key's release may come late enough for it to repeat. */
  g_autofree char *settings = sdy_app_write_file("weston.ini", "[keyboard]\nrepeat-rate=0\n");
  g_autofree char *option = g_strconcat("--config=", settings, NULL);

  if (program == NULL) {
    g_test_skip("Weston is not installed");
    return;
  }

  g_autoptr(GSubprocess) weston = sdy_start_tool((const char *[]){
      program, "--backend=x11-backend.so", "--width=960", "--height=700", "--socket=weston", option,
      "--use-pixman", "--shell=kiosk-shell.so", NULL });
  SDY_WAIT_FOR(g_file_test(socket, G_FILE_TEST_EXISTS) && focus_weston(), "Weston");
  sdy_app_setenv("GDK_BACKEND", "wayland");
  sdy_app_setenv("WAYLAND_DISPLAY", "weston");
  sdy_app_setenv("DISPLAY", NULL);
  sdy_app_set_preference("seen-rules", NULL);
  sdy_app_start(NULL);
  sdy_see_focus("Row 1, column 1, *");
  SDY_WAIT_FOR(takes_keys(), "Weston to pass keys on");
  sdy_press("space Down Right Right space Down Home space Down Right Right space");
  sdy_see("Those Are All the Rules");

  sdy_app_launch_again("--today");
  sdy_see("0 of ? ducks");
  sdy_press("ctrl+e");
  sdy_see("One solution");
  /* Weston closes a menu that opens after its key has come up. */
  g_free(sdy_run_tool((const char *[]){ "xdotool", "keydown", "F10", NULL }));
  sdy_see_no_focus("Row *");
  g_free(sdy_run_tool((const char *[]){ "xdotool", "keyup", "F10", NULL }));
  sdy_press("Escape");
  sdy_quit();
  g_subprocess_force_exit(weston);
}

int
main(int argc, char **argv)
{
  sdy_e2e_init(&argc, &argv);
  sdy_e2e_add("/desktops/double-scale", test_double_scale);
  sdy_e2e_add("/desktops/narrow", test_narrow);
  sdy_e2e_add("/desktops/wayland", test_wayland);
  return g_test_run();
}
