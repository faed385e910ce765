#include "sdy-query.h"

#include "sdy-sentences.h"

#include <glib/gi18n.h>

/* Text without its case and accents. */
static char *
fold(const char *text)
{
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);

  g_autofree char *folded = g_utf8_casefold(text, -1);
  g_autofree char *split = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_new(NULL);
  for (const char *p = split; *p != '\0'; p = g_utf8_next_char(p)) {
    if (!g_unichar_ismark(g_utf8_get_char(p)))
      g_string_append_unichar(plain, g_utf8_get_char(p));
  }
  return g_string_free(plain, FALSE);
}

/* Takes the phrase out of the text, if it stands there as whole words. */
static gboolean
take_phrase(GString *text, const char *phrase)
{
  g_autofree char *folded = fold(phrase);
  g_autofree char *spaced = g_strdup_printf(" %s ", g_strstrip(folded));

  return g_string_replace(text, spaced, " ", 1) > 0;
}

static int
take_size(GString *text)
{
  g_autoptr(GRegex) pattern =
      g_regex_new("(?<![0-9])([0-9]{1,2}) ?[x×*] ?\\1(?![0-9])", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  int start, end;

  if (!g_regex_match(pattern, text->str, 0, &match) ||
      !g_match_info_fetch_pos(match, 0, &start, &end))
    return 0;

  const int size = (int) g_ascii_strtoll(text->str + start, NULL, 10);
  g_string_insert_c(g_string_erase(text, start, end - start), start, ' ');
  return size;
}

static int
take_ducks(GString *text)
{
  /* Translators: what people might type to search for ponds with that many ducks in each row. Give
   * as many phrases as you like, with semicolons between. */
  static const char *const phrases[] = { N_("one duck;one star;1 star"),
                                         N_("two ducks;two duck;2 duck;two stars;2 stars"),
                                         N_("three ducks;three duck;3 duck;three stars;3 stars") };

  for (int ducks = 1; ducks <= SDY_MAX_DUCKS; ducks++) {
    g_autofree char *in_digits = g_strdup_printf(ngettext("%d duck", "%d ducks", ducks), ducks);
    g_auto(GStrv) in_words =
        g_strsplit(ducks <= (int) G_N_ELEMENTS(phrases) ? _(phrases[ducks - 1]) : "", ";", -1);
    gboolean found = take_phrase(text, in_digits);

    for (guint i = 0; !found && in_words[i] != NULL; i++)
      found = take_phrase(text, in_words[i]);
    if (found)
      return ducks;
  }
  return 0;
}

/* From the hardest down, since in some languages the name of a grade holds an easier one's. */
static SdyDifficulty
take_difficulty(GString *text)
{
  SdyDifficulty difficulty = SDY_DIFFICULTY_BEYOND;

  while (difficulty != SDY_DIFFICULTY_NONE && !take_phrase(text, sdy_say_difficulty(difficulty)))
    difficulty--;
  return difficulty;
}

void
sdy_query_clear(SdyQuery *query)
{
  g_clear_pointer(&query->text, g_free);
  g_clear_pointer(&query->other_words, g_free);
  query->typed = (SdyPondKind){ 0 };
}

void
sdy_query_set_text(SdyQuery *query, const char *text)
{
  g_autofree char *folded = g_strstrip(fold(text));
  g_autoptr(GString) rest = g_string_new(NULL);

  sdy_query_clear(query);
  if (*folded == '\0')
    return;

  g_string_printf(rest, " %s ", folded);
  g_string_replace(rest, "、", " ", 0);
  g_string_replace(rest, "،", " ", 0);
  g_strdelimit(rest->str, ",-", ' ');
  query->text = g_steal_pointer(&folded);
  query->typed.size = take_size(rest);
  query->typed.ducks = take_ducks(rest);
  query->typed.difficulty = take_difficulty(rest);
  query->other_words = g_strstrip(g_strdup(rest->str));
}

gboolean
sdy_query_is_empty(const SdyQuery *query)
{
  return query->text == NULL && query->chosen.size == 0 &&
         query->chosen.difficulty == SDY_DIFFICULTY_NONE && !query->unsolved;
}

gboolean
sdy_query_needs_grades(const SdyQuery *query)
{
  return query->chosen.difficulty != SDY_DIFFICULTY_NONE ||
         query->typed.difficulty != SDY_DIFFICULTY_NONE;
}

static gboolean
is_of_kind(const SdyPond *pond, const SdyPondKind *kind, SdyGrader *grader)
{
  if ((kind->size != 0 && kind->size != sdy_pond_get_size(pond)) ||
      (kind->ducks != 0 && kind->ducks != sdy_pond_get_ducks(pond)))
    return FALSE;
  if (kind->difficulty == SDY_DIFFICULTY_NONE)
    return TRUE;

  const SdyAssessment *assessment = sdy_grader_ask(grader, pond);
  return assessment != NULL && assessment->difficulty == kind->difficulty;
}

static gboolean
matches_text(const SdyQuery *query, SdyGrader *grader, SdyLevel *level)
{
  g_autofree char *name = fold(sdy_level_get_name(level));

  if (strstr(name, query->text) != NULL)
    return TRUE;

  return strstr(name, query->other_words) != NULL &&
         is_of_kind(sdy_level_get_pond(level), &query->typed, grader);
}

gboolean
sdy_query_matches(const SdyQuery *query, const SdyContext *context, SdyLevel *level)
{
  return (!query->unsolved || sdy_progress_get_solve(context->progress, level) == NULL) &&
         (query->text == NULL || matches_text(query, context->grader, level)) &&
         is_of_kind(sdy_level_get_pond(level), &query->chosen, context->grader);
}
