#include "sdy-givens.h"
#include "sdy-input.h"
#include "sdy-load-levels.h"
#include "sdy-rule-sentences.h"
#include "sdy-sentences.h"
#include "sdy-terminal.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum {
  LONGEST_ANSWER = 4096, /* in bytes; the rest of a longer line is dropped */
};

/* NULL, which means quit, for a blank line or the end of input. */
static char *
ask(const char *prompt)
{
  g_autoptr(GString) line = g_string_new(NULL);
  int byte = 0;

  sdy_print("%s", prompt);
  sdy_flush_output();
  while ((byte = getchar()) != EOF && byte != '\n') {
    if (line->len < LONGEST_ANSWER)
      g_string_append_c(line, byte != '\0' ? (char) byte : '?');
  }
  if (byte == EOF && line->len == 0)
    sdy_print("\n"); /* no typed newline has ended the prompt's line */
  return *g_strstrip(line->str) != '\0' ? sdy_typed_to_utf8(line->str) : NULL;
}

/* The sizes in rising order. */
static GArray *
collect_sizes(const GPtrArray *levels)
{
  GArray *sizes = g_array_new(FALSE, FALSE, sizeof(int));
  guint32 present = 0;

  for (guint i = 0; i < levels->len; i++)
    present |= 1U << sdy_pond_get_size(sdy_level_get_pond(levels->pdata[i]));
  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    if ((present >> size) & 1U)
      g_array_append_val(sizes, size);
  }
  return sizes;
}

static char *
say_size_prompt(const GArray *sizes)
{
  const int last = g_array_index(sizes, int, sizes->len - 1);
  g_autoptr(GString) others = g_string_new(NULL);

  for (guint i = 0; i + 1 < sizes->len; i++)
    g_string_append_printf(others, "%s%d", i > 0 ? ", " : "", g_array_index(sizes, int, i));
  if (sizes->len == 1)
    return g_strdup_printf(_("Pond size (%d): "), last);
  if (sizes->len == 2)
    /* Translators: both are sizes. */
    return g_strdup_printf(_("Pond size (%s or %d): "), others->str, last);
  /* Translators: %s is a list of sizes such as "4, 5". */
  return g_strdup_printf(_("Pond size (%s, or %d): "), others->str, last);
}

static GPtrArray *
choose_size(SdyPack *pack, const GArray *sizes)
{
  g_autofree char *prompt = say_size_prompt(sizes);

  for (;;) {
    g_autofree char *answer = ask(prompt);
    gint64 size = 0;

    if (answer == NULL)
      return NULL;
    if (g_ascii_string_to_signed(answer, 10, SDY_MIN_SIZE, SDY_MAX_SIZE, &size, NULL)) {
      g_autoptr(GPtrArray) levels = sdy_load_levels(pack, (int) size);

      if (levels->len > 0)
        return g_steal_pointer(&levels);
    }
    sdy_print("%s\n", _("No such size."));
  }
}

static char *
fold_name(const char *name)
{
  g_autofree char *folded = g_utf8_casefold(name, -1);

  return g_strstrip(g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT));
}

/* The exact name wins; failing that, letter case and spaces at the ends do not matter. */
static SdyLevel *
find_typed_level(const GPtrArray *levels, const char *typed)
{
  SdyLevel *found = sdy_find_level(levels, typed);
  g_autofree char *wanted = fold_name(typed);

  for (guint i = 0; found == NULL && i < levels->len; i++) {
    g_autofree char *name = fold_name(sdy_level_get_name(levels->pdata[i]));

    if (strcmp(name, wanted) == 0)
      found = levels->pdata[i];
  }
  return found;
}

static SdyLevel *
choose_level(const GPtrArray *levels)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < levels->len; i++)
    g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", sdy_level_get_name(levels->pdata[i]));
  sdy_print(_("Levels: %s\n"), g_strchomp(names->str));

  for (const char *prompt = _("Level: ");; prompt = _("No such level. Level: ")) {
    g_autofree char *answer = ask(prompt);
    SdyLevel *level = answer != NULL ? find_typed_level(levels, answer) : NULL;

    if (answer == NULL || level != NULL)
      return level;
  }
}

static gboolean
choose_square(const SdyPond *pond, SdySquare *square)
{
  const int size = sdy_pond_get_size(pond);
  const SdyGivens *givens = sdy_pond_get_givens(pond);

  for (;;) {
    g_autofree char *answer = ask(_("Row and column (blank to quit): "));

    if (answer == NULL)
      return FALSE;
    if (!sdy_parse_square(answer, square))
      sdy_print("%s\n", _("Type two numbers, such as 0 1."));
    else if (!sdy_square_is_inside(*square, size))
      sdy_print(_("That is off the pond: rows and columns go from 0 to %d.\n"), size - 1);
    else if (sdy_pond_get_symbol(pond, *square) == SDY_HOLE)
      sdy_print("%s\n", _("That is a hole (#), where no duck can sit."));
    else if (sdy_set_has(&givens->ducks, *square))
      sdy_print("%s\n", _("That duck is given, and stays where it is."));
    else if (sdy_set_has(&givens->crosses, *square))
      sdy_print("%s\n", _("That is a given cross (×), where no duck can sit."));
    else
      return TRUE;
  }
}

static void
print_rules(const SdyPond *pond)
{
  const int ducks = sdy_pond_get_ducks(pond);
  g_autofree char *rule = sdy_say_rule(pond);

  if (!sdy_pond_is_classic(pond))
    sdy_print("%s\n", rule);
  else if (ducks > 1)
    sdy_print(ngettext("Every row, column and patch takes %d duck.\n",
                       "Every row, column and patch takes %d ducks.\n", ducks),
              ducks);
  if (sdy_pond_has_water(pond))
    sdy_print("%s\n", _("Ducks may swim on open water (~), where only rows and columns count."));
  if (sdy_pond_has_givens(pond)) {
    sdy_print("%s\n\n", _("These ducks and crosses (×) are given:"));
    sdy_print_pond(pond, NULL);
  }
}

static void
play(const SdyPond *pond)
{
  g_autoptr(SdyPosition) position = sdy_position_new_start(pond);
  SdySquare square;

  print_rules(pond);
  while (!sdy_is_solved(pond, position) && choose_square(pond, &square)) {
    g_autoptr(SdyPosition) before = position;
    const gboolean occupied = sdy_position_get_mark(before, square) == SDY_MARK_DUCK;

    position = sdy_position_with_mark(before, square, occupied ? SDY_MARK_NONE : SDY_MARK_DUCK);
    sdy_print("\n");
    sdy_print_position(pond, position, SDY_REPORT_SHOWN);
  }
}

static void
print_details(const SdyLevelDetails *details)
{
  if (details->author != NULL)
    /* Translators: %s is the person who made the level. */
    sdy_print(_("By %s\n"), details->author);
  if (details->comment != NULL)
    sdy_print("%s\n", details->comment);
}

/* --size and --level answer their questions in advance. */
static void
choose_and_play(const SdyInput *input, GPtrArray *playable)
{
  const SdyArguments *arguments = &input->arguments;
  g_autoptr(GArray) sizes = collect_sizes(playable);

  sdy_print("%s\n", _("Welcome to SoDuckYou!"));

  const gboolean size_is_known =
      sizes->len == 1 && (arguments->size != 0 || arguments->level != NULL);
  g_autoptr(GPtrArray) levels =
      size_is_known ? g_ptr_array_ref(playable) : choose_size(input->picked, sizes);
  if (levels == NULL)
    return;

  SdyLevel *level = arguments->level != NULL ? levels->pdata[0] : choose_level(levels);
  if (level == NULL)
    return;
  print_details(sdy_level_get_details(level));
  play(sdy_level_get_pond(level));
}

SdyExit
sdy_run_play(char **argv)
{
  g_auto(SdyInput) input = { 0 };

  if (!sdy_arguments_parse(&input.arguments, argv, &(SdySyntax){ _("[FILE]"), 0, 1 }))
    return SDY_EXIT_REFUSED;
  if (input.arguments.json) {
    sdy_complain(_("The game has no JSON output. “referee” judges ducks for scripts."));
    return SDY_EXIT_REFUSED;
  }
  if (!sdy_input_read(&input))
    return SDY_EXIT_REFUSED;

  g_autoptr(GPtrArray) playable = sdy_load_levels(input.picked, SDY_ANY_SIZE);
  if (playable->len == 0) {
    sdy_complain(_("There is no level to play. Drafts are hidden from play."));
    return SDY_EXIT_REFUSED;
  }
  /* When the levels came from standard input, the moves come from the terminal, if there is one. */
  if (g_strcmp0(input.arguments.words[0], "-") == 0 && sdy_output_is_terminal() &&
      freopen("/dev/tty", "r", stdin) == NULL) {
    sdy_complain(_("The terminal cannot be read."));
    return SDY_EXIT_REFUSED;
  }
  choose_and_play(&input, playable);
  return input.status;
}
