#include "sdy-cli-support.h"

#include <fcntl.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#define MOVE "Row and column (blank to quit): "

static char *
read_example(const char *name)
{
  char *text = NULL;

  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, "cli", name, NULL), &text, NULL, NULL));
  return text;
}

/* Starts the program on a terminal of its own, and returns the other end. */
static int
start_on_terminal(const char *arguments, GSubprocess **process)
{
  g_autoptr(GSubprocessLauncher) launcher = sdy_cli_launcher_new(G_SUBPROCESS_FLAGS_STDERR_MERGE);
  const int screen = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  struct termios settings;

  g_assert_no_errno(screen);
  g_assert_no_errno(unlockpt(screen));
  const int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY | O_CLOEXEC);
  g_assert_no_errno(tcgetattr(terminal, &settings));
  settings.c_oflag &= ~ONLCR;
  g_assert_no_errno(tcsetattr(terminal, TCSANOW, &settings));

  g_subprocess_launcher_take_stdin_fd(launcher, dup(terminal));
  g_subprocess_launcher_take_stdout_fd(launcher, terminal);
  *process = sdy_cli_spawn(launcher, arguments);
  return screen;
}

/* All that the terminal shows when a line of `typed` answers each prompt. */
static char *
watch_terminal(const char *arguments, const char *typed, int status)
{
  g_autoptr(GSubprocess) process = NULL;
  const int screen = start_on_terminal(arguments, &process);
  GString *shown = g_string_new(NULL);
  char chunk[1024];

  for (gssize count = 0; (count = read(screen, chunk, sizeof chunk)) > 0;) {
    g_string_append_len(shown, chunk, count);
    if (g_str_has_suffix(shown->str, ": ")) {
      const gssize length = strchr(typed, '\n') + 1 - typed;

      g_assert_cmpint(write(screen, typed, length), ==, length);
      typed += length;
    }
  }
  g_assert_true(g_subprocess_wait(process, NULL, NULL));
  g_assert_cmpint(g_subprocess_get_exit_status(process), ==, status);
  close(screen);
  return g_string_free(shown, FALSE);
}

static void
test_transcript(void)
{
  g_autofree char *typed = read_example("terminal-input.txt");
  g_autofree char *expected = read_example("terminal.txt");
  g_autofree char *shown = watch_terminal("play", typed, 0);

  g_assert_cmpstr(shown, ==, expected);
}

static void
test_no_binary_on_a_terminal(void)
{
  sdy_cli_write_file("pond.txt", POND);

  g_autofree char *shown = watch_terminal("convert pond.txt --to png", "", 2);
  g_assert_cmpstr(shown, ==, "soduckyou-cli: Name a file to write, with -o.\n");
}

static void
test_progress_only_on_a_terminal(void)
{
  const char *arguments = "solve wide.txt --json --limit 1000000000000 --timeout 1.5";
  g_autofree char *stripes = sdy_cli_stripes(26, 1);

  if (!g_test_slow()) {
    g_test_skip("This takes seconds");
    return;
  }
  sdy_cli_write_file("wide.txt", stripes);
  sdy_cli_expect(arguments, NULL, 0, NULL, NULL);

  g_autofree char *shown = watch_terminal(arguments, "", 0);
  g_assert_nonnull(strstr(shown, "%\r    \r{\"name\""));
}

static void
test_prompts(void)
{
  sdy_cli_write_file("levels.json", EXAMPLES);
  sdy_cli_write_file("one.txt", POND);
  sdy_cli_expect("play one.txt", "\n", 0, "Welcome to SoDuckYou!\nPond size (5): ", NULL);
  sdy_cli_expect(
      "play levels.json", "6\nfour\n0\n 4 \r\nMud Hole\npuddle\nduck\n0 4\n-1 0\n1\n", 0,
      "Welcome to SoDuckYou!\nPond size (4 or 5): No such size.\nPond size (4 or 5): No such size.\n"
      "Pond size (4 or 5): No such size.\nPond size (4 or 5): Levels: Puddle\nLevel: No such level. Level: " MOVE
      "Type two numbers, such as 0 1.\n" MOVE
      "That is off the pond: rows and columns go from 0 to 3.\n" MOVE
      "That is off the pond: rows and columns go from 0 to 3.\n" MOVE
      "Type two numbers, such as 0 1.\n" MOVE "\n",
      NULL);
  sdy_cli_expect("play levels.json --size 5", "\n", 0,
                 "Welcome to SoDuckYou!\nLevels: Pond\nLevel: ", NULL);
  sdy_cli_expect("play levels.json --level Pond", "\n", 0, "Welcome to SoDuckYou!\n" MOVE, NULL);
  sdy_cli_expect("play - --level Pond", EXAMPLES, 0, "Welcome to SoDuckYou!\n" MOVE "\n", NULL);
  sdy_cli_refuse("play levels.json --level 'Mud Hole'", NULL, "Drafts are hidden");
  sdy_cli_refuse("play --json", NULL, "no JSON");
}

static void
test_win_by_taking_a_duck_off(void)
{
  sdy_cli_expect_part("play --level Puddle", "3 3\n0,1\n(1, 3)\n2, 0\n3\t2\n3 3", 0,
                      "3 A D 🐥D\nYou solved it! Every duck has its own space.\n");
}

static void
test_wide_pond(void)
{
  g_autofree char *stripes = sdy_cli_stripes(11, 2);

  sdy_cli_write_file("wide.txt", stripes);
  g_autoptr(SdyRun) run = sdy_cli_run("play wide.txt --level Stripes", "0 1\n10 10\n");
  g_assert_nonnull(strstr(run->out, "takes 2 ducks"));
  g_assert_nonnull(strstr(run->out, "\n   0  1  2  3  4  5  6  7  8  9  10\n"
                                    " 0 A  🐥 A  A  A  A  A  A  A  A  A\n"));
  g_assert_nonnull(strstr(run->out, "\n10 K  K  K  K  K  K  K  K  K  K  🐥\n- Row 0 has 1 duck\n"));
}

static void
test_kinds(void)
{
  sdy_cli_write_file(
      "kinds.json",
      "[{'name': 'P', 'grid': ['A~~C', 'A~~C', 'A~~D', 'ADDD'], 'given': {'ducks': [[1, 3]], 'crosses': [[0, 0]]}}]");
  sdy_cli_expect_part("play kinds.json --level P", "", 0, "0 × ~ ~ C\n1 A ~ ~ 🐥\n");
  sdy_cli_expect_part("play kinds.json --level P", "1 3\n", 0, "That duck is given");
  sdy_cli_expect_part("play kinds.json --level P", "0 0\n", 0, "That is a given cross");
  sdy_cli_expect_part("play kinds.json --level P", "0 1\n2 0\n3 2\n", 0, "You solved it!");
  sdy_cli_expect_part("list kinds.json --json", NULL, 0,
                      "\"given\":{\"ducks\":[[1,3]],\"crosses\":[[0,0]]}");
  sdy_cli_expect_part("referee kinds.json 0,2 --json", NULL, 0, "\"touching\":[[[1,3],[0,2]]]");
  sdy_cli_expect_part("referee kinds.json 0,1 1,3 2,0 3,2 --json", NULL, 0, "\"solved\":true");
  sdy_cli_refuse("referee kinds.json 0,0", NULL, "on a given cross");
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/play/transcript", test_transcript);
  g_test_add_func("/play/no-binary-on-a-terminal", test_no_binary_on_a_terminal);
  g_test_add_func("/play/progress-only-on-a-terminal", test_progress_only_on_a_terminal);
  g_test_add_func("/play/prompts", test_prompts);
  g_test_add_func("/play/win-by-taking-a-duck-off", test_win_by_taking_a_duck_off);
  g_test_add_func("/play/wide-pond", test_wide_pond);
  g_test_add_func("/play/kinds", test_kinds);
  return g_test_run();
}
