#include "sdy-level-words.h"

#include "sdy-sentences.h"
#include "sdy-step-sentences.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

const char *
sdy_say_assessment(const SdyAssessment *assessment)
{
  switch (assessment != NULL ? assessment->verdict : SDY_VERDICT_UNKNOWN) {
  case SDY_VERDICT_ONE:
    return sdy_say_difficulty(assessment->difficulty);
  case SDY_VERDICT_NONE:
    return _("No solution");
  case SDY_VERDICT_SEVERAL:
    /* Translators: short for "has more than one solution", on a level's card. */
    return _("Not unique");
  case SDY_VERDICT_UNFINISHED:
    /* Translators: a pond with unpainted squares, or the wrong number of patches. */
    return _("Unfinished");
  default:
    return NULL;
  }
}

char *
sdy_say_duck_count(const SdyPond *pond, const SdyPosition *position)
{
  const int needed = sdy_pond_get_size(pond) * sdy_pond_get_ducks(pond);

  return g_strdup_printf(ngettext("%d of %d duck", "%d of %d ducks", needed),
                         sdy_position_get_n_ducks(position), needed);
}

const char *
sdy_level_get_lesson(SdyLevel *level)
{
  const char *extras = sdy_level_get_extras(level);
  g_autoptr(JsonNode) root = extras != NULL ? json_from_string(extras, NULL) : NULL;
  JsonNode *technique = root != NULL && JSON_NODE_HOLDS_OBJECT(root)
                            ? json_object_get_member(json_node_get_object(root), "technique")
                            : NULL;

  if (technique == NULL || json_node_get_value_type(technique) != G_TYPE_STRING)
    return NULL;
  return sdy_say_lesson(json_node_get_string(technique));
}
