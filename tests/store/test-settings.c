#include "sdy-settings.h"
#include "sdy-store-test.h"

static void
test_kept_without_a_bus(void)
{
  GSettings *settings = sdy_settings_new();

  g_settings_set_boolean(settings, "show-letters", TRUE);
  g_assert_nonnull(
      strstr(sdy_test_read(sdy_test_config_path("glib-2.0/settings/keyfile")), "letters=true"));
  sdy_wait_until(!g_main_context_pending(NULL));
  g_assert_finalize_object(settings);

  g_autoptr(GSettings) again = sdy_settings_new();
  g_assert_true(g_settings_get_boolean(again, "show-letters"));
}

static void
test_damaged_value(void)
{
  g_autofree char *group = g_strdelimit(g_strdup(SDY_APP_ID), ".", '/');
  g_autofree char *text = g_strdup_printf(
      "[%s]\nwindow-size=(wide\nstray\ncolor-scheme='\xff'\nshow-clock=false\n", group);

  sdy_test_write(sdy_test_config_path("glib-2.0/settings/keyfile"), text);

  g_autoptr(GSettings) settings = sdy_settings_new();
  g_autoptr(GVariant) size = g_settings_get_value(settings, "window-size");
  g_autoptr(GVariant) usual = g_settings_get_default_value(settings, "window-size");
  g_autofree char *scheme = g_settings_get_string(settings, "color-scheme");
  g_assert_cmpvariant(size, usual);
  g_assert_cmpstr(scheme, ==, "system");
  g_assert_false(g_settings_get_boolean(settings, "show-clock"));
}

static void
test_chosen_backend(void)
{
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    return;
  }
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);

  g_autoptr(GSettings) settings = sdy_settings_new();
  g_autoptr(GSettings) board = sdy_settings_new_for_part("board");
  g_assert_true(g_settings_set_boolean(settings, "show-letters", TRUE));
  g_assert_true(g_settings_set_string(board, "record", "anything"));
  g_assert_cmpstr(sdy_test_files(g_get_user_config_dir()), ==, "");
}

int
main(int argc, char **argv)
{
  sdy_store_test_init(&argc, &argv);
  g_test_add_func("/settings/kept-without-a-bus", test_kept_without_a_bus);
  g_test_add_func("/settings/damaged-value", test_damaged_value);
  g_test_add_func("/settings/chosen-backend", test_chosen_backend);
  return g_test_run();
}
