#include "sdy-arguments.h"

#include "sdy-commands.h"
#include "sdy-terminal.h"

#include <glib/gi18n.h>
#include <stdlib.h>

gboolean
sdy_parse_number(const char *flag, const char *text, guint64 least, guint64 most, guint64 *value)
{
  if (text == NULL || g_ascii_string_to_unsigned(text, 10, least, most, value, NULL))
    return TRUE;

  /* Translators: the first %s is a flag such as --size. */
  sdy_complain(_("%s must be a whole number from %llu to %llu, not “%s”."), flag,
               (unsigned long long) least, (unsigned long long) most, text);
  return FALSE;
}

gboolean
sdy_parse_choice(const char *flag, const char *text, const char *const *choices, int *value)
{
  if (text == NULL)
    return TRUE;
  for (int i = 0; choices[i] != NULL; i++) {
    if (g_ascii_strcasecmp(text, choices[i]) == 0) {
      *value = i;
      return TRUE;
    }
  }

  g_autofree char *list = g_strjoinv(", ", (char **) choices);
  /* Translators: a flag such as --to, what was given for it, and a list of keywords. */
  sdy_complain(_("%s cannot be “%s”. It takes one of: %s."), flag, text, list);
  return FALSE;
}

gboolean
sdy_parse_difficulty(const char *text, SdyDifficulty *value)
{
  static const char *const keywords[] = { "easy", "medium", "hard", "expert", NULL };
  int index = -1;
  const gboolean known = sdy_parse_choice("--difficulty", text, keywords, &index);

  if (index >= 0)
    *value = SDY_DIFFICULTY_EASY + index;
  return known;
}

gboolean
sdy_parse_symmetry(const char *text, SdySymmetry *value)
{
  static const char *const keywords[] = { "half-turn", "quarter-turn", "diagonal", NULL };
  static const SdySymmetry symmetries[] = { SDY_SYMMETRY_HALF_TURN, SDY_SYMMETRY_TURN_RIGHT,
                                            SDY_SYMMETRY_TRANSPOSE };
  int index = -1;
  const gboolean known = sdy_parse_choice("--symmetry", text, keywords, &index);

  if (index >= 0)
    *value = symmetries[index];
  return known;
}

static int
fetch_coordinate(const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch(match, group);
  const gint64 number = g_ascii_strtoll(digits, NULL, 10);

  return (int) CLAMP(number, -1, SDY_MAX_SIZE);
}

gboolean
sdy_parse_square(const char *text, SdySquare *square)
{
  g_autoptr(GRegex) pattern = g_regex_new(
      "^\\s*+[[(]?\\s*+(-?\\d++)[\\s,]++(-?\\d++)\\s*+[])]?\\s*+$", G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  if (!g_regex_match(pattern, text, 0, &match))
    return FALSE;
  *square = (SdySquare){ fetch_coordinate(match, 1), fetch_coordinate(match, 2) };
  return TRUE;
}

char *
sdy_typed_to_utf8(const char *text)
{
  char *converted =
      g_utf8_validate(text, -1, NULL) ? NULL : g_locale_to_utf8(text, -1, NULL, NULL, NULL);

  return converted != NULL ? converted : g_utf8_make_valid(text, -1);
}

static const char *command_summary;

void
sdy_arguments_set_summary(const char *summary)
{
  command_summary = summary;
}

static gboolean
print_version(const char *flag, const char *value, gpointer data, GError **error)
{
  sdy_print_version();
  exit(SDY_EXIT_DONE);
}

static gboolean
parse_flags(char **argv, const SdySyntax *syntax, const GOptionEntry *picking,
            const GOptionEntry *general)
{
  g_autoptr(GOptionContext) context = g_option_context_new(syntax->words);
  g_autofree char *program = g_strconcat("soduckyou-cli ", argv[0], NULL);
  g_auto(GStrv) copy = g_strdupv(argv);
  g_autoptr(GError) error = NULL;

  g_set_prgname(program);
  g_option_context_set_summary(context, command_summary);
  if (syntax->flags != NULL)
    g_option_context_add_main_entries(context, syntax->flags, NULL);
  g_option_context_add_main_entries(context, picking, NULL);
  g_option_context_add_main_entries(context, general, NULL);
  if (g_option_context_parse_strv(context, &copy, &error))
    return TRUE;

  /* Translators: GLib's message about a flag, then a command such as “soduckyou-cli list”. */
  sdy_complain(_("%s. See “%s --help”."), error->message, program);
  return FALSE;
}

static gboolean
check_words(const SdyArguments *self, const char *command, const SdySyntax *syntax)
{
  const guint count = g_strv_length(self->words);

  if (count < syntax->fewest_words)
    sdy_complain(_("“%s” needs a file, or - for standard input."), command);
  else if (count > syntax->most_words)
    sdy_complain(_("“%s” is one argument too many. See “soduckyou-cli %s --help”."),
                 self->words[syntax->most_words], command);
  return count >= syntax->fewest_words && count <= syntax->most_words;
}

gboolean
sdy_arguments_parse(SdyArguments *self, char **argv, const SdySyntax *syntax)
{
  g_autofree char *size_text = NULL;
  g_autofree char *ducks_text = NULL;
  g_autofree char *level = NULL;
  guint64 size = 0;
  guint64 ducks = 0;
  const GOptionEntry for_reading[] = {
    SDY_VALUE_FLAG("size", 0, &size_text, _("Take only the levels of this size"), "N"),
    SDY_VALUE_FLAG("level", 0, &level, _("Take only the levels of this name"), _("NAME")),
    SDY_VALUE_FLAG("ducks", 0, &ducks_text, _("Ducks per row, for input that does not say"), "K"),
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry for_making[] = {
    SDY_VALUE_FLAG("size", 0, &size_text, _("The number of rows and columns"), "N"),
    SDY_VALUE_FLAG("ducks", 0, &ducks_text, _("Ducks per row (default 1)"), "K"),
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry general[] = {
    SDY_SWITCH("json", &self->json, _("Print one JSON object on a line for each level")),
    { "version", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, print_version,
      _("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->words },
    G_OPTION_ENTRY_NULL,
  };

  if (!parse_flags(argv, syntax, syntax->words != NULL ? for_reading : for_making, general) ||
      !sdy_parse_number("--size", size_text, SDY_MIN_SIZE, SDY_MAX_SIZE, &size) ||
      !sdy_parse_number("--ducks", ducks_text, 1, SDY_MAX_DUCKS, &ducks))
    return FALSE;

  self->size = (int) size;
  self->ducks = (int) ducks;
  self->level = level != NULL ? sdy_typed_to_utf8(level) : NULL;
  if (self->words == NULL)
    self->words = g_new0(char *, 1);
  return check_words(self, argv[0], syntax);
}

void
sdy_arguments_clear(SdyArguments *self)
{
  g_free(self->level);
  g_strfreev(self->words);
}
