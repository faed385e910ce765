#include "sdy-settings.h"
#include "sdy-store-test.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static void
test_kept_without_a_bus(void)
{
  GSettings *settings = sdy_settings_new(sdy_test_writer());

  g_settings_set_boolean(settings, "show-letters", TRUE);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_nonnull(
      strstr(sdy_test_read(sdy_test_config_path("glib-2.0/settings/keyfile")), "letters=true"));
  sdy_wait_until(!g_main_context_pending(NULL));
  g_assert_finalize_object(settings);

  g_autoptr(GSettings) again = sdy_settings_new(sdy_test_writer());
  g_assert_true(g_settings_get_boolean(again, "show-letters"));
}

static void
test_damaged_value(void)
{
  g_autofree char *group = g_strdelimit(g_strdup(SDY_APP_ID), ".", '/');
  g_autofree char *text = g_strdup_printf(
      "[%s]\nwindow-size=(wide\nstray\ncolor-scheme='\xff'\nshow-clock=false\n", group);

  sdy_test_write(sdy_test_config_path("glib-2.0/settings/keyfile"), text);

  g_autoptr(GSettings) settings = sdy_settings_new(sdy_test_writer());
  g_autoptr(GVariant) size = g_settings_get_value(settings, "window-size");
  g_autoptr(GVariant) usual = g_settings_get_default_value(settings, "window-size");
  g_autofree char *scheme = g_settings_get_string(settings, "color-scheme");
  g_assert_cmpvariant(size, usual);
  g_assert_cmpstr(scheme, ==, "system");
  g_assert_false(g_settings_get_boolean(settings, "show-clock"));
}

static void
test_other_lines_are_untouched(void)
{
  static const char theirs[] =
      "stray\r\n[org/other\nbroken line \xff\n\n# mine\n[org/more]\nshow-letters = 'theirs' \n";
  const char *path = sdy_test_config_path("glib-2.0/settings/keyfile");
  g_autofree char *group = g_strdelimit(g_strdup(SDY_APP_ID), ".", '/');
  g_autofree char *before =
      g_strdup_printf("%s[%s]\nshow-letters=false\nfuture=1\n%s", theirs, group, theirs);
  g_autofree char *after =
      g_strdup_printf("%s[%s]\nshow-letters=true\nfuture=1\n%s", theirs, group, theirs);

  sdy_test_write(path, before);

  g_autoptr(GSettings) settings = sdy_settings_new(sdy_test_writer());
  g_assert_cmpstr(sdy_test_read(path), ==, before);
  g_settings_set_boolean(settings, "show-letters", TRUE);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_cmpstr(sdy_test_read(path), ==, after);
}

static void
test_agrees_with_glib(void)
{
  const char *title = " It's \\n a\t\"pond\"\n🦆 ";
  g_autoptr(GSettingsBackend) backend =
      g_keyfile_settings_backend_new(sdy_test_config_path("glib-2.0/settings/keyfile"), "/", NULL);
  g_autoptr(GSettings) glib = g_settings_new_with_backend(SDY_APP_ID, backend);
  g_autoptr(GSettings) ours = sdy_settings_new(sdy_test_writer());

  for (int turn = 0; turn < 2; turn++) {
    GSettings *reader = turn == 0 ? ours : glib;
    g_autoptr(GVariant) value = g_variant_ref_sink(g_variant_new_string(title + turn));
    gboolean arrived = FALSE;

    g_settings_set_value(turn == 0 ? glib : ours, "own-pack", value);
    while (!arrived) {
      g_main_context_iteration(NULL, TRUE);

      g_autoptr(GVariant) read = g_settings_get_value(reader, "own-pack");
      arrived = g_variant_equal(read, value);
    }
  }
}

static void
test_full_disk_keeps_the_file(void)
{
  const char *path = sdy_test_config_path("glib-2.0/settings/keyfile");
  g_autoptr(GSettings) settings = sdy_settings_new(sdy_test_writer());

  g_settings_set_boolean(settings, "show-letters", TRUE);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));

  const char *good = sdy_test_read(path);
  sdy_test_limit_files(20);
  g_settings_set_boolean(settings, "show-clock", FALSE);
  const gboolean written = sdy_writer_flush(sdy_test_writer());
  sdy_test_limit_files(0);

  g_assert_false(written || g_settings_get_boolean(settings, "show-clock"));
  g_assert_cmpstr(sdy_test_unsaved(), ==, "Your preferences could not be saved: File too large");
  g_assert_cmpstr(sdy_test_read(path), ==, good);
  g_assert_cmpstr(sdy_test_files(sdy_test_config_path("glib-2.0/settings")), ==, "keyfile");
  g_settings_reset(settings, "show-letters");
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_true(g_str_has_suffix(sdy_test_read(path), "]\nshow-clock=false\n"));
}

static void
test_unreadable_values_stand(void)
{
  const char *path = sdy_test_config_path("glib-2.0/settings/keyfile");
  g_autofree char *group = g_strdelimit(g_strdup(SDY_APP_ID), ".", '/');
  g_autofree char *text = g_strdup_printf("[%s]\nown-pack='Old'\n", group);

  sdy_test_write(path, text);
  sdy_test_make_unreadable(path);

  g_autoptr(GSettings) settings = sdy_settings_new(sdy_test_writer());
  g_settings_set_string(settings, "own-pack", "New");
  g_settings_set_boolean(settings, "show-letters", TRUE);
  g_assert_false(sdy_writer_flush(sdy_test_writer()));
  sdy_test_make_readable(path);
  g_assert_true(sdy_writer_flush(sdy_test_writer()));
  g_assert_true(g_str_has_suffix(sdy_test_read(path), "]\nshow-letters=true\nown-pack='Old'\n"));

  g_autofree char *own_pack = g_settings_get_string(settings, "own-pack");
  g_assert_cmpstr(own_pack, ==, "Old");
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

  g_autoptr(GSettings) settings = sdy_settings_new(sdy_test_writer());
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
  g_test_add_func("/settings/other-lines-are-untouched", test_other_lines_are_untouched);
  g_test_add_func("/settings/agrees-with-glib", test_agrees_with_glib);
  g_test_add_func("/settings/full-disk-keeps-the-file", test_full_disk_keeps_the_file);
  g_test_add_func("/settings/unreadable-values-stand", test_unreadable_values_stand);
  g_test_add_func("/settings/chosen-backend", test_chosen_backend);
  return g_test_run();
}
