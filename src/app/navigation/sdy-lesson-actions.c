#include "sdy-lesson-actions.h"

#include "sdy-practice.h"

char *
sdy_dup_lesson_action(const char *action, const SdyLesson *lesson)
{
  return g_strdup_printf("%s(('%s', %d))", action, sdy_technique_get_keyword(lesson->technique),
                         lesson->ducks);
}

const SdyLesson *
sdy_lesson_from_parameter(GVariant *parameter)
{
  const char *keyword;
  SdyTechnique technique;
  int ducks;

  g_variant_get(parameter, "(&si)", &keyword, &ducks);
  return sdy_technique_from_keyword(keyword, &technique) ? sdy_find_lesson(technique, ducks) : NULL;
}

gboolean
sdy_can_practise(SdyTechnique technique, int ducks)
{
  int smallest, largest;

  return sdy_practice_get_sizes(technique, ducks, &smallest, &largest);
}
