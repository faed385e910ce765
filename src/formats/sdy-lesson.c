#include "sdy-lesson.h"

#include <json-glib/json-glib.h>

gboolean
sdy_level_get_lesson(SdyLevel *level, SdyTechnique *technique)
{
  const char *extras = sdy_level_get_extras(level);
  g_autoptr(JsonNode) root = extras != NULL ? json_from_string(extras, NULL) : NULL;
  JsonNode *keyword = root != NULL && JSON_NODE_HOLDS_OBJECT(root)
                          ? json_object_get_member(json_node_get_object(root), "technique")
                          : NULL;

  if (keyword == NULL || json_node_get_value_type(keyword) != G_TYPE_STRING)
    return FALSE;

  return sdy_technique_from_keyword(json_node_get_string(keyword), technique) &&
         sdy_technique_can_be_taught(*technique);
}
