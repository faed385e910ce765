#include "sdy-cli-support.h"

static const char *
get_folder(void)
{
  g_assert_no_errno(g_mkdir_with_parents(g_get_user_cache_dir(), 0700));
  return g_get_user_cache_dir();
}

GSubprocessLauncher *
sdy_cli_launcher_new(GSubprocessFlags flags)
{
  GSubprocessLauncher *launcher = g_subprocess_launcher_new(flags);

  g_subprocess_launcher_set_cwd(launcher, get_folder());
  g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", get_folder(), TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_CONFIG_HOME", get_folder(), TRUE);
  g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", get_folder(), TRUE);
  g_subprocess_launcher_unsetenv(launcher, "XDG_DATA_DIRS"); /* for the MIME database */
  g_subprocess_launcher_unsetenv(launcher, "GSETTINGS_BACKEND");
  g_subprocess_launcher_unsetenv(launcher, "GSETTINGS_SCHEMA_DIR");
  return launcher;
}

GSubprocess *
sdy_cli_spawn(GSubprocessLauncher *launcher, const char *arguments)
{
  g_autofree char *program = g_shell_quote(SDY_CLI_PROGRAM);
  g_autofree char *command = g_strconcat(program, " ", arguments, NULL);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) argv = NULL;

  g_assert_true(g_shell_parse_argv(command, NULL, &argv, NULL));
  GSubprocess *process = g_subprocess_launcher_spawnv(launcher, (const char *const *) argv, &error);
  g_assert_no_error(error);
  return process;
}

/* Files rather than pipes, since the program may well exit without reading its input. */
SdyRun *
sdy_cli_run(const char *arguments, const char *input)
{
  g_autoptr(GSubprocessLauncher) launcher = sdy_cli_launcher_new(G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *in = g_build_filename(get_folder(), ".in", NULL);
  g_autofree char *out = g_build_filename(get_folder(), ".out", NULL);
  g_autofree char *err = g_build_filename(get_folder(), ".err", NULL);
  SdyRun *run = g_new(SdyRun, 1);

  sdy_cli_write_file(".in", input != NULL ? input : "");
  sdy_cli_write_file(".out", "");
  sdy_cli_write_file(".err", "");
  g_subprocess_launcher_set_stdin_file_path(launcher, in);
  g_subprocess_launcher_set_stdout_file_path(launcher, out);
  g_subprocess_launcher_set_stderr_file_path(launcher, err);

  g_autoptr(GSubprocess) process = sdy_cli_spawn(launcher, arguments);
  g_assert_true(g_subprocess_wait(process, NULL, NULL));
  *run = (SdyRun){ g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process) : -1,
                   sdy_cli_read_file(".out"), sdy_cli_read_file(".err") };
  g_assert(run->out != NULL && run->err != NULL);
  /* A sanitizer exits with status 1, which the program also uses. */
  if (strstr(run->err, "Sanitizer") != NULL || strstr(run->err, "runtime error") != NULL)
    g_error("%s: %s", arguments, run->err);
  return run;
}

void
sdy_run_free(SdyRun *run)
{
  g_free(run->out);
  g_free(run->err);
  g_free(run);
}

void
sdy_cli_expect(const char *arguments, const char *input, int status, const char *out,
               const char *err)
{
  g_autoptr(SdyRun) run = sdy_cli_run(arguments, input);

  g_test_message("soduckyou-cli %s", arguments);
  if (err == NULL || strstr(run->err, err) == NULL)
    g_assert_cmpstr(run->err, ==, err != NULL ? err : "");
  if (out != NULL)
    g_assert_cmpstr(run->out, ==, out);
  g_assert_cmpint(run->status, ==, status);
}

void
sdy_cli_expect_part(const char *arguments, const char *input, int status, const char *part)
{
  g_autoptr(SdyRun) run = sdy_cli_run(arguments, input);

  g_test_message("soduckyou-cli %s", arguments);
  if (strstr(run->out, part) == NULL)
    g_assert_cmpstr(run->out, ==, part);
  g_assert_cmpint(run->status, ==, status);
}

void
sdy_cli_refuse(const char *arguments, const char *input, const char *err)
{
  sdy_cli_expect(arguments, input, 2, "", err);
}

void
sdy_cli_write_file(const char *name, const char *text)
{
  g_autofree char *path = g_build_filename(get_folder(), name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  g_assert_true(
      g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

char *
sdy_cli_read_file(const char *name)
{
  g_autofree char *path = g_build_filename(get_folder(), name, NULL);
  char *text = NULL;

  return g_file_get_contents(path, &text, NULL, NULL) ? text : NULL;
}

char *
sdy_cli_stripes(int size, int ducks)
{
  GString *text = g_string_new(NULL);

  g_string_printf(text, "Stripes (%d ducks)\n", ducks);
  for (int row = 0; row < size; row++) {
    g_autofree char *line = g_strnfill(size, sdy_symbol_for_index(row));

    g_string_append_printf(text, "%s\n", line);
  }
  return g_string_free(text, FALSE);
}
