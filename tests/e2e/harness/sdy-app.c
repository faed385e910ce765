#include "sdy-app.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>

enum {
  PATIENCE_SECONDS = 60,
  PAUSE_MICROSECONDS = 40000,
};

/* GTK warns when a screen reader asks where something is on the screen. */
#define COMPLAINT "WARNING(?!.*Screen coordinates not supported)|CRITICAL|ERROR|runtime error"

static struct {
  char *home;
  char *log; /* all that the program prints */
  GStrv environment;
  GSubprocess *process;
} app;

char *
sdy_run_tool(const char *const *argv)
{
  g_autoptr(GError) error = NULL;
  char *output = NULL;
  int status = 0;

  if (g_spawn_sync(NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                   &status, &error))
    g_spawn_check_wait_status(status, &error);
  g_assert_no_error(error);
  return output;
}

void
sdy_app_take_picture(const char *name)
{
  const char *folder = g_getenv("SDY_E2E_SHOTS");

  if (folder != NULL) {
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);

    g_free(sdy_run_tool((const char *[]){ "import", "-window", "root", "-trim", path, NULL }));
  }
}

static char *
read_log(void)
{
  char *text = NULL;

  return g_file_get_contents(app.log, &text, NULL, NULL) ? text : g_strdup("");
}

static void
fail(const char *problem, const char *what)
{
  g_autofree char *log = read_log();
  g_autoptr(SdyWidget) window = sdy_tree_read();
  g_autofree char *widgets = sdy_widget_list_names(window);

  sdy_app_take_picture("failure");
  g_printerr("The window:\n%s\nThe program's output:\n%s\n", widgets, log);
  g_error("%s: %s", problem, what);
}

static gboolean
is_running(GSubprocess *process)
{
  return g_subprocess_get_identifier(process) != NULL;
}

void
sdy_app_keep_waiting(gint64 since, const char *what)
{
  if (app.process != NULL && !is_running(app.process)) {
    g_autoptr(GError) ending = NULL;

    if (!g_subprocess_wait_check(app.process, NULL, &ending))
      g_printerr("%s\n", ending->message);
    fail("The program ended during the wait for", what);
  }
  if (g_get_monotonic_time() - since > PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
    fail("Gave up waiting for", what);
  g_usleep(PAUSE_MICROSECONDS);
}

char *
sdy_app_write_file(const char *name, const char *text)
{
  char *path = g_build_filename(app.home, name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  return path;
}

char *
sdy_app_read_file(const char *name)
{
  g_autofree char *path = g_build_filename(app.home, name, NULL);
  char *text = NULL;

  return g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

gboolean
sdy_app_file_has(const char *name, const char *part)
{
  g_autofree char *text = sdy_app_read_file(name);

  return strstr(text, part) != NULL;
}

void
sdy_app_set_preference(const char *key, const char *value)
{
  static const char name[] = ".config/glib-2.0/settings/keyfile";
  g_autofree char *path = g_build_filename(app.home, name, NULL);
  g_autofree char *group = g_strdelimit(g_strdup(SDY_APP_ID), ".", '/');
  g_autoptr(GKeyFile) settings = g_key_file_new();

  g_key_file_load_from_file(settings, path, G_KEY_FILE_NONE, NULL);
  if (value != NULL)
    g_key_file_set_value(settings, group, key, value);
  else
    g_key_file_remove_key(settings, group, key, NULL);

  g_autofree char *text = g_key_file_to_data(settings, NULL, NULL);
  g_free(sdy_app_write_file(name, text));
}

void
sdy_app_setenv(const char *name, const char *value)
{
  app.environment = value != NULL ? g_environ_setenv(app.environment, name, value, TRUE)
                                  : g_environ_unsetenv(app.environment, name);
}

static void
end_with_parent(gpointer data)
{
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static GSubprocess *
spawn(const char *const *argv, const char *log)
{
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr(GError) error = NULL;

  g_subprocess_launcher_set_stdout_file_path(launcher, log);
  g_subprocess_launcher_set_environ(launcher, app.environment);
  g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);

  GSubprocess *process = g_subprocess_launcher_spawnv(launcher, argv, &error);
  g_assert_no_error(error);
  return process;
}

GSubprocess *
sdy_start_tool(const char *const *argv)
{
  return spawn(argv, "/dev/null");
}

static GSubprocess *
launch(const char *file, const char *log)
{
  const char *command = g_getenv("SDY_E2E_COMMAND");
  g_auto(GStrv) words = command != NULL ? g_strsplit(command, " ", -1) : NULL;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  if (words != NULL)
    g_strv_builder_addv(builder, (const char **) words);
  else
    g_strv_builder_add(builder, SDY_PROGRAM);
  g_strv_builder_add_many(builder, file, NULL);
  g_unlink(log);

  g_auto(GStrv) argv = g_strv_builder_end(builder);
  return spawn((const char **) argv, log);
}

static gboolean
has_window(void)
{
  g_autoptr(SdyWidget) window = sdy_tree_read_frame();

  return window != NULL && sdy_widget_get_extents(window).width > 0;
}

void
sdy_app_start(const char *file)
{
  g_assert_null(app.process);
  app.process = launch(file, app.log);
  SDY_WAIT_FOR(has_window(), "a window");
}

void
sdy_app_launch_again(const char *file)
{
  g_autofree char *log = g_strconcat(app.log, ".second", NULL);
  g_autoptr(GSubprocess) second = launch(file, log);

  SDY_WAIT_FOR(!is_running(second), "the second copy to end");
  g_assert_true(g_subprocess_get_successful(second));
}

/* While its name is on the bus, a new start would hand over to the copy that has ended. */
static gboolean
has_left_the_buses(void)
{
  g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr(GVariant) owner = g_dbus_connection_call_sync(
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "GetNameOwner",
      g_variant_new("(s)", SDY_APP_ID), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);

  return owner == NULL && sdy_tree_count_programs() == 0;
}

static GSubprocess *
wait_for_end(void)
{
  GSubprocess *process = g_steal_pointer(&app.process);

  SDY_WAIT_FOR(!is_running(process) && has_left_the_buses(), "the program to end");

  g_autofree char *log = read_log();
  if (g_regex_match_simple(COMPLAINT, log, 0, 0))
    fail("The program complained", "see its output");
  return process;
}

void
sdy_app_limit_files(gsize bytes)
{
  const pid_t pid = (pid_t) g_ascii_strtoll(g_subprocess_get_identifier(app.process), NULL, 10);

  g_assert_no_errno(prlimit(pid, RLIMIT_FSIZE,
                            &(struct rlimit){ bytes > 0 ? bytes : RLIM_INFINITY, RLIM_INFINITY },
                            NULL));
}

void
sdy_app_kill(void)
{
  if (!is_running(app.process))
    fail("The program ended", "before it was killed");
  g_subprocess_force_exit(app.process);
  g_object_unref(wait_for_end());
}

void
sdy_app_wait_for_exit(void)
{
  g_autoptr(GSubprocess) process = wait_for_end();

  if (!g_subprocess_get_successful(process))
    fail("The program ended", "not with status 0");
}

void
sdy_app_terminate(void)
{
  g_subprocess_send_signal(app.process, SIGTERM);
  sdy_app_wait_for_exit();
}

/* Makes a usual folder of the home lead to the one that the Flatpak has in its place. */
static void
link_to_sandbox(const char *usual, const char *sandboxed)
{
  g_autofree char *link = g_build_filename(app.home, usual, NULL);
  g_autofree char *parent = g_path_get_dirname(link);
  g_autofree char *target = g_build_filename(app.home, ".var/app", SDY_APP_ID, sandboxed, NULL);

  g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
  g_assert_no_errno(g_mkdir_with_parents(target, 0700));
  g_assert_no_errno(symlink(target, link));
}

static void
run_test(gconstpointer data)
{
  void (*const test)(void) = (void (*)(void)) data;

  g_string_truncate(sdy_tree_get_events()->announcements, 0);
  app.home = g_mkdtemp(g_build_filename(g_get_home_dir(), "test-XXXXXX", NULL));
  app.log = g_build_filename(app.home, "log", NULL);
  app.environment = g_get_environ();
  if (g_getenv("SDY_E2E_COMMAND") != NULL &&
      g_str_has_prefix(g_getenv("SDY_E2E_COMMAND"), "flatpak")) {
    link_to_sandbox(".config", "config");
    link_to_sandbox(".local/share", "data");
  }
  sdy_app_setenv("HOME", app.home);
  sdy_app_setenv("GSETTINGS_BACKEND", NULL);
  sdy_app_setenv("G_DEBUG", "fatal-warnings");
  sdy_app_set_preference("seen-rules", "true");
  g_free(sdy_app_write_file(".config/gtk-4.0/settings.ini",
                            "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n"));

  test();

  if (app.process != NULL)
    sdy_app_kill();
  g_free(app.home);
  g_free(app.log);
  g_strfreev(app.environment);
}

void
sdy_e2e_add(const char *path, void (*test)(void))
{
  g_test_add_data_func(path, (gconstpointer) test, run_test);
}

void
sdy_e2e_init(int *argc, char ***argv)
{
  setlocale(LC_CTYPE, "");
  g_test_init(argc, argv, NULL);
  if (g_getenv("SDY_PRIVATE_DISPLAY") == NULL)
    g_error("Run this through `meson test` or tests/scripts/with-display");
  sdy_tree_init();
}
