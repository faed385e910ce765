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

/* Headless Weston has no pointer or keyboard, so this only starts and reads the window. */
static void
test_wayland(void)
{
  g_autofree char *program = g_find_program_in_path("weston");
  g_autofree char *socket = g_build_filename(g_get_user_runtime_dir(), "weston", NULL);

  if (program == NULL) {
    g_test_skip("Weston is not installed");
    return;
  }

  g_autoptr(GSubprocess) weston = sdy_start_tool(
      (const char *[]){ program, "--backend=headless-backend.so", "--socket=weston", "--no-config",
                        "--use-pixman", "--shell=kiosk-shell.so", NULL });
  SDY_WAIT_FOR(g_file_test(socket, G_FILE_TEST_EXISTS), "Weston");
  sdy_app_setenv("GDK_BACKEND", "wayland");
  sdy_app_setenv("WAYLAND_DISPLAY", "weston");
  sdy_app_setenv("DISPLAY", NULL);
  sdy_app_start(NULL);
  sdy_see("Today’s Pond");
  sdy_app_kill();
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
