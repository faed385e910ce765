#include "sdy-input.h"
#include "sdy-json-line.h"
#include "sdy-load-levels.h"
#include "sdy-terminal.h"

#include <glib/gi18n.h>

static void
print_record(SdyLevel *level)
{
  const SdyPond *pond = sdy_level_get_pond(level);
  const int size = sdy_pond_get_size(pond);
  const SdyLevelDetails *details = sdy_level_get_details(level);
  g_autoptr(JsonObject) record = sdy_json_line_new(level);

  json_object_set_int_member(record, "size", size);
  json_object_set_int_member(record, "ducks", sdy_pond_get_ducks(pond));
  json_object_set_boolean_member(record, "draft", sdy_level_is_draft(level));

  JsonArray *grid = sdy_json_line_add_list(record, "grid");
  for (int row = 0; row < size; row++) {
    g_autofree char *text = g_strndup(sdy_pond_get_symbols(pond) + row * size, size);

    json_array_add_string_element(grid, text);
  }
  if (sdy_pond_has_small_patches(pond))
    json_object_set_int_member(record, "patch_ducks", sdy_pond_get_patch_ducks(pond));
  if (sdy_pond_has_givens(pond)) {
    JsonObject *given = json_object_new();

    sdy_json_line_set_squares(given, "ducks", &sdy_pond_get_givens(pond)->ducks);
    sdy_json_line_set_squares(given, "crosses", &sdy_pond_get_givens(pond)->crosses);
    json_object_set_object_member(record, "given", given);
  }
  if (details->author != NULL)
    sdy_json_line_set_text(record, "author", details->author);
  if (details->comment != NULL)
    sdy_json_line_set_text(record, "comment", details->comment);
  sdy_json_line_print(record);
}

static void
print_level(SdyLevel *level, gboolean json)
{
  if (json) {
    print_record(level);
  } else {
    g_autofree char *line = sdy_say_level(level);

    sdy_print("%s\n", line);
  }
}

SdyExit
sdy_run_list(char **argv)
{
  gboolean drafts = FALSE;
  const GOptionEntry flags[] = {
    SDY_SWITCH("drafts", &drafts, _("List drafts too")),
    G_OPTION_ENTRY_NULL,
  };
  g_auto(SdyInput) input = { 0 };

  if (!sdy_arguments_parse(&input.arguments, argv, &(SdySyntax){ _("FILE"), 1, 1, flags }) ||
      !sdy_input_read(&input))
    return SDY_EXIT_REFUSED;

  g_autoptr(GPtrArray) playable = sdy_load_levels(input.picked, input.arguments.size);
  const guint count = drafts ? sdy_pack_get_n_levels(input.picked) : playable->len;
  for (guint i = 0; i < count; i++)
    print_level(drafts ? sdy_pack_get_level(input.picked, i) : playable->pdata[i],
                input.arguments.json);
  return input.status;
}
