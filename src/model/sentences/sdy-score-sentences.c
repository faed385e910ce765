#include "sdy-score-sentences.h"

#include "sdy-sentences.h"
#include "sdy-verdict-sentences.h"

#include <glib/gi18n.h>

char *
sdy_say_grade_and_score(SdyDifficulty grade, int score)
{
  if (score == 0)
    return g_strdup(sdy_say_difficulty(grade));
  /* Translators: a grade such as “Medium”, and a number that measures the pond's difficulty. */
  return g_strdup_printf(_("%s, score %d"), sdy_say_difficulty(grade), score);
}

char *
sdy_say_assessment_and_score(const SdyAssessment *assessment, int score)
{
  if (score == 0)
    return g_strdup(sdy_say_assessment(assessment));
  return g_strdup_printf("%s\u00a0%d", sdy_say_assessment(assessment), score);
}

const char *
sdy_say_score_meaning(void)
{
  return _(
      "The number beside a pond’s grade is its score. The harder its steps are, and the fewer there are to choose from, the higher it is.");
}
