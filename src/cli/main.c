#include "sdy-arguments.h"
#include "sdy-commands.h"
#include "sdy-terminal.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>

typedef struct {
  const char *name;
  SdyExit (*run)(char **argv);
  const char *summary;
} Command;

static const Command commands[] = {
  { "play", sdy_run_play, N_("Play in the terminal.") },
  { "list", sdy_run_list, N_("List the levels.") },
  { "referee", sdy_run_referee, N_("Judge ducks on the squares given.") },
  { "solve", sdy_run_solve, N_("Count each level’s solutions and show one.") },
  { "check", sdy_run_check, N_("Say all that the editor says of each level.") },
  { "explain", sdy_run_explain, N_("Show the steps that hints would give.") },
  { "generate", sdy_run_generate, N_("Print a level file of new levels.") },
  { "repair", sdy_run_repair, N_("Finish each level and give it exactly one solution.") },
  { "convert", sdy_run_convert, N_("Write the levels in another format, as pictures or as PDF.") },
  { "journal", sdy_run_journal, N_("List your solves, oldest first.") },
};

static const Command *
find_command(const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (strcmp(commands[i].name, name) == 0)
      return &commands[i];
  }
  return NULL;
}

static void
print_help(void)
{
  sdy_print("%s\n\n", _("Usage: soduckyou-cli COMMAND [OPTION…] [FILE]"));
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    sdy_print("  %-10s%s\n", commands[i].name, _(commands[i].summary));
  sdy_print(
      "\n%s\n%s\n",
      _("FILE is a level file, letter grids, puzz.link addresses or SBN codes; - is standard input."),
      _("Put --help after a command to see its options. --version prints the version."));
}

static SdyExit
run(char **argv)
{
  const Command *command = argv[0] != NULL ? find_command(argv[0]) : NULL;

  if (command != NULL) {
    sdy_arguments_set_summary(_(command->summary));
    return command->run(argv);
  }

  if (argv[0] == NULL) {
    sdy_complain(_("A command is needed. See “soduckyou-cli --help”."));
    return SDY_EXIT_REFUSED;
  }
  if (strcmp(argv[0], "--version") == 0) {
    sdy_print_version();
  } else if (g_strv_contains((const char *const[]){ "--help", "-h", "help", NULL }, argv[0])) {
    print_help();
  } else {
    sdy_complain(_("“%s” is not a command. See “soduckyou-cli --help”."), argv[0]);
    return SDY_EXIT_REFUSED;
  }
  return SDY_EXIT_DONE;
}

/* GLib's own handler would convert --help to the locale's character set. */
static void
print_as_it_is(const char *text)
{
  sdy_print("%s", text);
}

int
main(int argc, char **argv)
{
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, SDY_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_set_print_handler(print_as_it_is);
  /* A write past the file size limit then fails like any other, and is cleaned up and reported. */
  signal(SIGXFSZ, SIG_IGN);
  /* --help and --version after a command call exit(). */
  atexit(sdy_flush_output);

  const SdyExit status = run(argc > 0 ? argv + 1 : argv);
  sdy_clear_percentage();
  return (int) status;
}
