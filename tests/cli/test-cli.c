/* What all commands share, and `list` and `referee`. */
#include "sdy-cli-support.h"

#include <glib-unix.h>

static const char *const readers[] = {
  "play", "list", "referee", "solve", "check", "explain", "repair", "convert --to text",
};

static void
test_help_and_version(void)
{
  static const char *const flags[][2] = {
    { "play", "[OPTION…] [FILE]" }, { "list", "--drafts" },  { "referee", "ROW,COL" },
    { "solve", "--timeout" },       { "check", "--budget" }, { "explain", "--json" },
    { "generate", "--difficulty" }, { "repair", "--seed" },  { "convert", "--per-page" },
  };
  g_autoptr(SdyRun) help = sdy_cli_run("--help", NULL);

  g_assert_cmpint(help->status, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
    g_autofree char *arguments = g_strconcat(flags[i][0], " --help", NULL);

    g_assert_nonnull(strstr(help->out, flags[i][0]));
    sdy_cli_expect_part(arguments, NULL, 0, flags[i][1]);
  }
  sdy_cli_expect("--version", NULL, 0, "soduckyou-cli " SDY_VERSION "\n", NULL);
  sdy_cli_expect("list --version", NULL, 0, "soduckyou-cli " SDY_VERSION "\n", NULL);
}

static void
test_bad_usage(void)
{
  sdy_cli_refuse("", NULL, "A command is needed");
  sdy_cli_refuse("swim", NULL, "“swim” is not a command");
  sdy_cli_refuse("list", NULL, "needs a file");
  sdy_cli_refuse("list - more", EXAMPLES, "“more” is one argument too many");
  sdy_cli_refuse("list - --fast", EXAMPLES, "--fast");
  sdy_cli_refuse("list - --size", EXAMPLES, "--size");
  sdy_cli_refuse("list - --size four", EXAMPLES, "--size must be a whole number from 4 to 26");
  sdy_cli_refuse("list - --ducks 7", EXAMPLES, "--ducks must be a whole number from 1 to 6");
  sdy_cli_refuse("list - --level Lake", EXAMPLES, "no level named “Lake”");
  sdy_cli_refuse("list - --level Pond --size 4", EXAMPLES, "no level of size 4 named “Pond”");
}

static void
test_unreadable_input(void)
{
  sdy_cli_write_file("some.json", ONE_SKIPPED);
  for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
    g_autofree char *missing = g_strconcat(readers[i], " missing.json", NULL);
    g_autofree char *partly = g_strconcat(readers[i], " some.json", NULL);

    sdy_cli_refuse(missing, NULL, "missing.json: There is no such file.");
    sdy_cli_expect(partly, NULL, 1, NULL, "some.json: Level 1 (“Bad”) was skipped.");
  }
  sdy_cli_expect("list some.json", NULL, 1, "Puddle (4 × 4)\n", "1 of 2 levels came in");
  sdy_cli_refuse("list .", NULL, "folder");
  sdy_cli_refuse("list -", "", "Standard input: This is empty");
  sdy_cli_refuse("list -", "[\n{", "line 2");
}

static void
test_warnings_reach_the_user(void)
{
  sdy_cli_write_file("old.txt", "\n\xc9tang\n" PUDDLE);
  sdy_cli_write_file("chat.txt", "Hello\n\nTry this\n" PUDDLE);
  for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
    g_autofree char *arguments = g_strconcat(readers[i], " chat.txt", NULL);
    g_autofree char *old = g_strconcat(readers[i], " old.txt", NULL);

    sdy_cli_expect(arguments, NULL, 0, NULL, "chat.txt: 1 line is no part of a pond");
    sdy_cli_refuse(old, NULL, "old.txt: Line 2 has a byte that is not UTF-8");
  }
  sdy_cli_expect("list chat.txt --json", NULL, 0, NULL, "left out: line 1");
  sdy_cli_refuse("list chat.txt --level Lake", NULL, "left out: line 1");
}

/* Takes `launcher`, which has its standard output set. */
static void
assert_output_fails(GSubprocessLauncher *launcher, const char *arguments, const char *cause)
{
  g_autoptr(GSubprocess) process = sdy_cli_spawn(launcher, arguments);
  g_autofree char *expected =
      g_strdup_printf("soduckyou-cli: The output could not be written: %s\n", cause);
  g_autofree char *err = NULL;

  g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, NULL, &err, NULL));
  g_assert_cmpstr(err, ==, expected);
  g_assert_cmpint(g_subprocess_get_exit_status(process), ==, 2);
  g_object_unref(launcher);
}

static void
test_full_disk(void)
{
  static const char *const commands[] = {
    "--version", "list --version", "list --help", "play", "solve pond", "convert pond --to png",
  };

  sdy_cli_write_file("pond", POND);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    GSubprocessLauncher *launcher = sdy_cli_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE);

    g_subprocess_launcher_set_stdout_file_path(launcher, "/dev/full");
    assert_output_fails(launcher, commands[i], "No space left on device");
  }
}

static void
ignore_broken_pipes(gpointer data)
{
  signal(SIGPIPE, SIG_IGN);
}

/* Where SIGPIPE is not ignored, it ends the program quietly, as `| head` expects. */
static void
test_closed_pipe(void)
{
  GSubprocessLauncher *launcher = sdy_cli_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE);
  int ends[2];

  g_assert_true(g_unix_open_pipe(ends, FD_CLOEXEC, NULL));
  g_assert_no_errno(close(ends[0]));
  g_subprocess_launcher_take_stdout_fd(launcher, ends[1]);
  g_subprocess_launcher_set_child_setup(launcher, ignore_broken_pipes, NULL, NULL);
  assert_output_fails(launcher, "generate --size 4", "Broken pipe");
}

static void
test_list(void)
{
  sdy_cli_expect("list -", EXAMPLES, 0, "Puddle (4 × 4)\nPond (5 × 5)\n", NULL);
  sdy_cli_expect("list --size 4 -", EXAMPLES, 0, "Puddle (4 × 4)\n", NULL);
  sdy_cli_expect("list - --size 6", EXAMPLES, 0, "", NULL);
  sdy_cli_expect("list - --size=04 --drafts", EXAMPLES, 0,
                 "Puddle (4 × 4)\nMud Hole (4 × 4, draft)\n", NULL);
  sdy_cli_expect("list - --level 'Mud Hole'", EXAMPLES, 0, "", NULL);
  sdy_cli_expect(
      "list - --level 'Mud Hole' --drafts --json", EXAMPLES, 0,
      "{\"name\":\"Mud Hole\",\"size\":4,\"ducks\":1,\"draft\":true,\"grid\":[\"AABB\",\"AABB\",\"CCDD\",\"CCDD\"]}\n",
      NULL);
  sdy_cli_expect("list - --ducks 2", PUDDLE, 0, "Level 1 (4 × 4 · 2 ducks)\n", NULL);
  sdy_cli_expect("list - --ducks 2 --size 5", EXAMPLES, 0, "Pond (5 × 5)\n", NULL);
}

static void
test_names_stay_text(void)
{
  const char *level =
      "{'name': '<b>%s \\u001b[2J\\u009b../ בריכה 🐥', 'grid': ['ABBC', 'ABBC', 'ABBD', 'ADDD']}";

  sdy_cli_write_file("\x1b[1m.json", level);
  for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
    g_autofree char *arguments = g_strconcat(readers[i], " \x1b[1m.json", NULL);
    g_autoptr(SdyRun) run = sdy_cli_run(arguments, "4\n");
    g_autofree char *all = g_strconcat(run->out, run->err, NULL);

    g_assert_cmpint(run->status, ==, 0);
    g_assert_null(strchr(all, 0x1b));
    g_assert_null(strstr(all, "\xc2\x9b"));
    g_assert_nonnull(
        strstr(g_str_equal(readers[i], "referee") ? run->err : run->out, "<b>%s  [2J ../ בריכה 🐥"));
  }
  sdy_cli_expect_part("list - --json --level '<b>%s  [2J ../ בריכה 🐥'", level, 0, "בריכה 🐥\",");
}

static void
test_author_and_comment(void)
{
  sdy_cli_write_file("mine", "{'name': 'Puddle', 'grid': ['ABBC', 'ABBC', 'ABBD', 'ADDD'],"
                             "'author': 'Zoë\\u001b[2J', 'comment': '%s\\nTwo\302\233\177.'}");
  sdy_cli_expect_part("play mine --level Puddle", NULL, 0,
                      "By Zoë [2J\n%s\nTwo  .\nRow and column");
  sdy_cli_expect_part("list mine --json", NULL, 0,
                      "],\"author\":\"Zoë [2J\",\"comment\":\"%s\\nTwo  .\"}\n");
  sdy_cli_expect_part("convert mine --to json", NULL, 0,
                      "\"Zoë\\u001b[2J\", \"comment\": \"%s\\nTwo\\u009b\\u007f.\"}\n]\n");
  sdy_cli_expect_part("repair mine --json", NULL, 0, "Two\\u009b\\u007f.\"}\n");
}

static void
test_referee(void)
{
  sdy_cli_expect(
      "referee - --level Puddle --json 0,1 1,2 3,0", EXAMPLES, 0,
      "{\"name\":\"Puddle\",\"patches\":{\"A\":1,\"B\":2,\"C\":0,\"D\":0},\"rule_breaks\":["
      "\"Row 2 has 0 ducks\",\"Column 3 has 0 ducks\",\"Patch B has 2 ducks\",\"Patch C has 0 ducks\","
      "\"Patch D has 0 ducks\"],\"touching\":[[[0,1],[1,2]]],\"solved\":false}\n",
      NULL);
  sdy_cli_expect_part("referee - --level Puddle --json 0,1 2,0 1,2 3,1", EXAMPLES, 0,
                      "\"touching\":[[[0,1],[1,2]],[[2,0],[3,1]]]");
  sdy_cli_expect_part("referee - --level 'Mud Hole' --json 3,1 0,2 1,0 2,3", EXAMPLES, 0,
                      "\"rule_breaks\":[],\"touching\":[],\"solved\":true}");
  sdy_cli_expect_part("referee - 0,1 '(1, 3)' 2,0 3,2", PUDDLE, 0, "3 A D 🐥D\nYou solved it!");
  sdy_cli_expect_part("referee - --level Pond", EXAMPLES, 0,
                      "- Patch D has 0 ducks\n- Patch E has 0 ducks\n");
}

static void
test_referee_refusals(void)
{
  sdy_cli_refuse("referee - --level Puddle 0,4", EXAMPLES, "off the pond");
  sdy_cli_refuse("referee - --level Puddle -- -1,0", EXAMPLES, "off the pond");
  sdy_cli_refuse("referee - --level Puddle 4294967296,0", EXAMPLES, "off the pond");
  sdy_cli_refuse("referee - --level Puddle 0,1 2,2 0,1", EXAMPLES, "given twice");
  sdy_cli_refuse("referee - --level Puddle 0,1,2", EXAMPLES, "not a square");
  sdy_cli_refuse("referee - 0,1", EXAMPLES, "--level");
  sdy_cli_refuse("referee -", "[]", "no level");
  sdy_cli_refuse("referee - --level Twin", "Twin\n" PUDDLE "\nTwin\n" POND, "--size");
}

static void
test_journal(void)
{
  g_autofree char *progress = NULL;

  sdy_cli_expect("journal", NULL, 0, "", NULL);
  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, "fixtures", "1.0", "progress.ini", NULL),
                          &progress, NULL, NULL));
  sdy_cli_write_file("soduckyou/progress.ini", progress);
  sdy_cli_expect("journal", NULL, 0, "No date  Puddle (4 × 4)  0:21 · No hints\n", NULL);
  g_assert_null(sdy_cli_read_file("soduckyou/journal.jsonl"));

  sdy_cli_write_file(
      "soduckyou/journal.jsonl",
      "{\"name\":\"=\\u001b[0m\",\"pond\":\"ab\",\"size\":9,\"ducks\":2,\"finished\":\"2026-12-26T08:30:00+01:00\",\"time\":61000,\"helped\":true,\"hints\":{\"pair\":1}}\n");
  sdy_cli_expect_part("journal", NULL, 0,
                      "hints\n2026-12-26 08:30  = [0m (9 × 9 · 2 ducks)  1:01 · 1 hint\n");
  sdy_cli_expect_part("journal --json", NULL, 0,
                      "\"finished\":null,\"time\":21000,\"helped\":false,\"hints\":null,");
  sdy_cli_expect_part("journal --csv", NULL, 0,
                      "\r\n\"'= [0m\",ab,9,2026-12-26T08:30:00+01:00,61000,true,pair:1,");
  sdy_cli_refuse("journal --csv --json", NULL, "not both");
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/cli/help-and-version", test_help_and_version);
  g_test_add_func("/cli/bad-usage", test_bad_usage);
  g_test_add_func("/cli/unreadable-input", test_unreadable_input);
  g_test_add_func("/cli/warnings-reach-the-user", test_warnings_reach_the_user);
  g_test_add_func("/cli/full-disk", test_full_disk);
  g_test_add_func("/cli/closed-pipe", test_closed_pipe);
  g_test_add_func("/cli/author-and-comment", test_author_and_comment);
  g_test_add_func("/cli/list", test_list);
  g_test_add_func("/cli/names-stay-text", test_names_stay_text);
  g_test_add_func("/cli/referee", test_referee);
  g_test_add_func("/cli/referee-refusals", test_referee_refusals);
  g_test_add_func("/cli/journal", test_journal);
  return g_test_run();
}
