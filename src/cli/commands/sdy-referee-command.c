#include "sdy-givens.h"
#include "sdy-input.h"
#include "sdy-json-line.h"
#include "sdy-sentences.h"
#include "sdy-terminal.h"

#include <glib/gi18n.h>

static SdyLevel *
get_only_level(const SdyInput *input)
{
  const guint count = sdy_pack_get_n_levels(input->picked);

  if (count == 1)
    return sdy_pack_get_level(input->picked, 0);
  if (count == 0)
    sdy_complain(_("There is no level to judge."));
  else if (input->arguments.level == NULL)
    sdy_complain(_("Say which level to judge, with --level."));
  else
    sdy_complain(_("Levels of several sizes are named “%s”. Pick one with --size."),
                 input->arguments.level);
  return NULL;
}

static gboolean
read_duck(const char *word, const SdyPond *pond, const SdySquareSet *taken, SdySquare *square)
{
  const int size = sdy_pond_get_size(pond);

  if (!sdy_parse_square(word, square))
    sdy_complain(_("“%s” is not a square. Give a row and a column, such as 0,1."), word);
  else if (!sdy_square_is_inside(*square, size))
    sdy_complain(_("The duck at %s is off the pond: rows and columns go from 0 to %d."), word,
                 size - 1);
  else if (sdy_pond_get_symbol(pond, *square) == SDY_HOLE)
    sdy_complain(_("The duck at %s is on a hole, where no duck can sit."), word);
  else if (sdy_set_has(&sdy_pond_get_givens(pond)->crosses, *square))
    sdy_complain(_("The duck at %s is on a given cross, where no duck can sit."), word);
  else if (sdy_set_has(taken, *square))
    sdy_complain(_("The duck at %s is given twice."), word);
  else
    return TRUE;
  return FALSE;
}

static SdyPosition *
read_ducks(char **words, const SdyPond *pond)
{
  SdySquare ducks[SDY_MAX_SQUARES];
  SdySquareSet taken = { 0 };
  int count = 0;

  for (; words[count] != NULL; count++) {
    SdySquare square;

    if (!read_duck(words[count], pond, &taken, &square))
      return NULL;
    sdy_set_add(&taken, square);
    ducks[count] = square;
  }

  g_autoptr(SdyPosition) placed = sdy_position_new(ducks, count, NULL);
  return sdy_position_with_givens(placed, pond);
}

static void
add_patches(JsonObject *record, const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(GArray) counts = sdy_count_patches(pond, position);
  JsonObject *patches = json_object_new();

  for (guint i = 0; i < counts->len; i++) {
    const SdyPatchCount *count = &g_array_index(counts, SdyPatchCount, i);

    json_object_set_int_member(patches, (const char[]){ count->symbol, '\0' }, count->ducks);
  }
  json_object_set_object_member(record, "patches", patches);
}

static void
add_rule_breaks(JsonObject *record, const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, position);
  JsonArray *list = sdy_json_line_add_list(record, "rule_breaks");

  for (guint i = 0; i < breaks->len; i++) {
    g_autofree char *text = sdy_say_rule_break(pond, &g_array_index(breaks, SdyRuleBreak, i));

    json_array_add_string_element(list, text);
  }
}

static void
add_touching(JsonObject *record, const SdyPosition *position)
{
  g_autoptr(GArray) touches = sdy_touching(position);
  JsonArray *list = sdy_json_line_add_list(record, "touching");

  for (guint i = 0; i < touches->len; i++) {
    JsonArray *pair = json_array_new();

    sdy_list_add_square(pair, g_array_index(touches, SdyTouch, i).first);
    sdy_list_add_square(pair, g_array_index(touches, SdyTouch, i).second);
    json_array_add_array_element(list, pair);
  }
}

static void
print_record(SdyLevel *level, const SdyPosition *position)
{
  const SdyPond *pond = sdy_level_get_pond(level);
  g_autoptr(JsonObject) record = sdy_json_line_new(level);

  add_patches(record, pond, position);
  add_rule_breaks(record, pond, position);
  add_touching(record, position);
  json_object_set_boolean_member(record, "solved", sdy_is_solved(pond, position));
  sdy_json_line_print(record);
}

SdyExit
sdy_run_referee(char **argv)
{
  const SdySyntax syntax = { _("FILE --level NAME [ROW,COL…]"), 1, G_MAXUINT };
  g_auto(SdyInput) input = { 0 };

  if (!sdy_arguments_parse(&input.arguments, argv, &syntax) || !sdy_input_read(&input))
    return SDY_EXIT_REFUSED;

  SdyLevel *level = get_only_level(&input);
  if (level == NULL)
    return SDY_EXIT_REFUSED;

  const SdyPond *pond = sdy_level_get_pond(level);
  g_autoptr(SdyPosition) position = read_ducks(input.arguments.words + 1, pond);
  if (position == NULL)
    return SDY_EXIT_REFUSED;

  if (input.arguments.json)
    print_record(level, position);
  else
    sdy_print_position(pond, position, G_MAXUINT);
  return input.status;
}
