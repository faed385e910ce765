#include "sdy-query.h"

char *
sdy_query_fold(const char *text)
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

gboolean
sdy_query_is_empty(const SdyQuery *query)
{
  return query->text == NULL && query->size == 0 && query->difficulty == SDY_DIFFICULTY_NONE &&
         !query->unsolved;
}

gboolean
sdy_query_matches(const SdyQuery *query, const SdyContext *context, SdyLevel *level)
{
  const SdyPond *pond = sdy_level_get_pond(level);

  if (query->size != 0 && query->size != sdy_pond_get_size(pond))
    return FALSE;
  if (query->unsolved && sdy_progress_get_solve(context->progress, level) != NULL)
    return FALSE;
  if (query->text != NULL) {
    g_autofree char *name = sdy_query_fold(sdy_level_get_name(level));

    if (strstr(name, query->text) == NULL)
      return FALSE;
  }
  if (query->difficulty == SDY_DIFFICULTY_NONE)
    return TRUE;

  const SdyAssessment *assessment = sdy_grader_ask(context->grader, pond);
  return assessment != NULL && assessment->difficulty == query->difficulty;
}
