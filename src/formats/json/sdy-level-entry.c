#include "sdy-level-entry.h"

#include "sdy-keywords.h"
#include "sdy-kind-members.h"
#include "sdy-numbering.h"
#include "sdy-pond-checks.h"
#include "sdy-saved-level.h"

#include <glib/gi18n.h>

typedef enum {
  MEMBER_NAME,
  MEMBER_SIZE,
  MEMBER_DUCKS,
  MEMBER_DRAFT,
  MEMBER_GRID,
  N_MEMBERS,
} Member;

static const char *const member_names[N_MEMBERS] = { "name", "size", "ducks", "draft", "grid" };

enum {
  /* A longer value cannot be valid, and json-glib would need forty times its length in memory. */
  MAX_VALUE_BYTES = 64 * 1024,
  /* json-glib lets longer integers wrap around. */
  MAX_NUMBER_BYTES = 16,
};

static gboolean
refuse(GError **error, const char *cause)
{
  return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID, "%s", cause);
}

/* Puts the values of the Members in `known` and all other members in `extras`. Returns the name of
 * a Member that is there twice, or NULL. */
static const char *
split_members(SdySpan json, SdySpan known[], char **extras)
{
  const char *repeated = NULL;
  GString *others = NULL;
  SdySpan name;
  SdySpan value;

  while (sdy_json_next(&json, &name) && sdy_json_next(&json, &value)) {
    const Member member = sdy_json_find_name(name, member_names, N_MEMBERS);

    if (member == N_MEMBERS) {
      others = others == NULL ? g_string_new("{") : g_string_append(others, ", ");
      g_string_append_len(others, name.start, json.start - name.start);
    } else if (known[member].start == NULL) {
      known[member] = value;
    } else {
      repeated = member_names[member];
    }
  }
  if (others != NULL)
    *extras = g_string_free(g_string_append(others, "}"), FALSE);
  return repeated;
}

/* Appends the value. One that is too long for json-glib is replaced by a short one that our checks
 * refuse for the same reason. */
static void
append_for_parser(GString *out, SdySpan value)
{
  const gsize start = out->len;

  if (value.start == NULL)
    g_string_append(out, "null");
  else if (value.length > MAX_NUMBER_BYTES && strspn(value.start, "-0123456789") > MAX_NUMBER_BYTES)
    g_string_append(out, "-1");
  else if (value.length <= MAX_VALUE_BYTES)
    g_string_append_len(out, value.start, value.length);
  else if (*value.start == '"')
    g_string_append_printf(out, "\"…%*s\"", SDY_MAX_NAME_LENGTH, "");
  else
    g_string_append(out, "{}");

  /* A NUL would cut its string short, so it becomes another control character. */
  for (char *p = strchr(out->str + start, '\\'); p != NULL; p = strchr(p + 2, '\\')) {
    if (strncmp(p, "\\u0000", 6) == 0)
      p[5] = '1';
  }
}

/* The known members' values as a list in the order of Member, with null for a missing one. */
static JsonArray *
parse_members(JsonParser *parser, const SdySpan known[], GError **error)
{
  g_autoptr(GString) list = g_string_sized_new(256);

  for (Member member = 0; member < N_MEMBERS; member++) {
    g_string_append_c(list, member == 0 ? '[' : ',');
    append_for_parser(list, known[member]);
  }
  g_string_append_c(list, ']');
  if (!json_parser_load_from_data(parser, list->str, list->len, error))
    return NULL;
  return json_node_get_array(json_parser_get_root(parser));
}

static const char *
get_text(JsonNode *node)
{
  return json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : NULL;
}

/* Reads 4, 4.0 and "4"; anything but a small whole number gives -1. */
static int
get_count(JsonNode *node)
{
  const GType type = json_node_get_value_type(node);
  double value = -1;

  if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE) {
    value = json_node_get_double(node);
  } else if (type == G_TYPE_STRING) {
    g_autofree char *text = g_strstrip(json_node_dup_string(node));
    char *end = NULL;

    value = g_ascii_strtod(text, &end);
    if (end == text || *end != '\0' || text[strspn(text, "0123456789.")] != '\0')
      value = -1;
  }
  return value >= 0 && value <= G_MAXINT && value == (int) value ? (int) value : -1;
}

static gboolean
read_name(JsonNode *node, SdyFoundLevel *entry, GError **error)
{
  entry->name = g_strdup(get_text(node));
  if (entry->name == NULL && !json_node_is_null(node))
    return refuse(error, _("Its “name” must be text in quotes."));
  return sdy_check_name_length(entry->name, error);
}

static gboolean
read_draft(JsonNode *node, SdyFoundLevel *entry, GError **error)
{
  const char *text = get_text(node);
  int value = json_node_is_null(node) ? 0 : get_count(node);

  if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
    value = json_node_get_boolean(node);
  else if (text != NULL && g_ascii_strcasecmp(text, "true") == 0)
    value = 1;
  else if (text != NULL && g_ascii_strcasecmp(text, "false") == 0)
    value = 0;

  entry->draft = value == 1;
  return value == 0 || value == 1 || refuse(error, _("Its “draft” must be true or false."));
}

static gboolean
check_size(JsonNode *node, int rows, GError **error)
{
  const int size = json_node_is_null(node) ? rows : get_count(node);

  if (size < 0)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                           _("Its “size” must be a whole number from %d to %d."), SDY_MIN_SIZE,
                           SDY_MAX_SIZE);
  if (size != rows)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                           ngettext("Its “size” is %d, but the grid has %d row.",
                                    "Its “size” is %d, but the grid has %d rows.", rows),
                           size, rows);
  return sdy_check_size(size, error);
}

/* Puts the symbols of `text` in a row that has room for `size`, and counts them in `length`. */
static gboolean
read_symbols(const char *text, int row, char *symbols, int size, gsize *length, GError **error)
{
  for (const char *p = text; *p != '\0'; p++) {
    if (g_ascii_isalnum(*p) || sdy_symbol_is_valid(*p)) {
      if (*length < (gsize) size)
        symbols[*length] = *p;
      ++*length;
    } else if (g_unichar_isspace(g_utf8_get_char(p))) {
      p = g_utf8_next_char(p) - 1;
    } else {
      g_autofree char *shown = sdy_excerpt(p, g_utf8_next_char(p) - p);

      return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                             _("Row %d has “%s”, but a square is an ASCII letter or digit."),
                             sdy_line_number(row), shown);
    }
  }
  return TRUE;
}

static gboolean
read_row(JsonNode *node, int row, char *symbols, int size, GError **error)
{
  JsonArray *list = JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
  const guint pieces = list != NULL ? json_array_get_length(list) : 1;
  gsize length = 0;

  for (guint i = 0; i < pieces; i++) {
    const char *text = get_text(list != NULL ? json_array_get_element(list, i) : node);

    if (text != NULL && !read_symbols(text, row, symbols, size, &length, error))
      return FALSE;
    if (text == NULL || (list != NULL && length != i + 1))
      return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                             _("Row %d must be text in quotes, or a list of single letters."),
                             sdy_line_number(row));
  }
  return sdy_check_row_length(row, length, size, error);
}

int
sdy_find_count_member(SdySpan object, int otherwise)
{
  static const char *const names[] = { "ducks", "stars", "queens", NULL };
  SdySpan name;
  SdySpan value;

  while (sdy_json_next(&object, &name) && sdy_json_next(&object, &value)) {
    const int count = sdy_read_count(sdy_span_trim(value, "\" "));

    if (count >= 1 && count <= SDY_MAX_DUCKS && sdy_span_is_any(sdy_span_trim(name, "\""), names))
      return count;
  }
  return otherwise;
}

static gboolean
read_pond(JsonArray *values, int file_ducks, SdyFoundLevel *entry, GError **error)
{
  JsonNode *grid = json_array_get_element(values, MEMBER_GRID);
  JsonNode *count = json_array_get_element(values, MEMBER_DUCKS);
  const int other_count = sdy_find_count_member(sdy_span_of(entry->extras), file_ducks);
  const int ducks = json_node_is_null(count) ? other_count : get_count(count);
  char symbols[SDY_MAX_SQUARES];

  if (json_node_is_null(grid))
    return refuse(error, _("It has no “grid”."));
  if (!JSON_NODE_HOLDS_ARRAY(grid))
    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                           _("Its “grid” must be a list of %d to %d rows."), SDY_MIN_SIZE,
                           SDY_MAX_SIZE);

  JsonArray *rows = json_node_get_array(grid);
  const int size = (int) json_array_get_length(rows);
  if (!check_size(json_array_get_element(values, MEMBER_SIZE), size, error) ||
      !sdy_check_ducks(ducks, error))
    return FALSE;
  for (int row = 0; row < size; row++) {
    if (!read_row(json_array_get_element(rows, row), row, symbols + row * size, size, error))
      return FALSE;
  }
  if (!entry->draft && memchr(symbols, SDY_UNPAINTED, size * size) != NULL)
    return refuse(error, _("It has unpainted squares (“.”), which only a draft may have."));

  g_autoptr(SdyPond) plain = sdy_pond_new(size, ducks, symbols);
  entry->pond = sdy_pond_with_kind_members(plain, entry->extras, &entry->misfit);
  if (json_node_is_null(count))
    entry->count = SDY_COUNT_OR_RATING;
  else if (ducks == other_count)
    entry->count = SDY_COUNT_AND_RATING;
  if (!entry->draft)
    sdy_fold_stray_case(&entry->pond);
  return TRUE;
}

gboolean
sdy_level_entry_read(JsonParser *parser, SdySpan json, int file_ducks, SdyFoundLevel *entry,
                     GError **error)
{
  SdySpan known[N_MEMBERS] = { { NULL } };

  if (*json.start != '{')
    return refuse(error, _("A level must be an object in curly brackets."));

  const char *repeated = split_members(json, known, &entry->extras);
  JsonArray *values = parse_members(parser, known, error);
  if (values == NULL || !read_name(json_array_get_element(values, MEMBER_NAME), entry, error))
    return FALSE;
  if (repeated != NULL)
    return sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID, _("It has “%s” more than once."),
                           repeated);
  return read_draft(json_array_get_element(values, MEMBER_DRAFT), entry, error) &&
         read_pond(values, file_ducks, entry, error);
}

void
sdy_level_entry_write(GString *out, SdyLevel *level, int file_ducks)
{
  const SdyPond *pond = sdy_level_get_pond(level);
  const int size = sdy_pond_get_size(pond);
  g_autofree char *extras = sdy_level_dup_saved_extras(level);

  g_string_append(out, "{\"name\": ");
  sdy_json_append_string(out, sdy_level_get_name(level));
  g_string_append_printf(out, ", \"size\": %d", size);
  if (sdy_pond_get_ducks(pond) != 1 || sdy_find_count_member(sdy_span_of(extras), file_ducks) != 1)
    g_string_append_printf(out, ", \"ducks\": %d", sdy_pond_get_ducks(pond));
  if (sdy_level_is_saved_as_draft(level))
    g_string_append(out, ", \"draft\": true");

  for (int row = 0; row < size; row++) {
    g_string_append(out, row == 0 ? ", \"grid\": [\"" : "\", \"");
    g_string_append_len(out, sdy_pond_get_symbols(pond) + row * size, size);
  }
  g_string_append(out, "\"]");

  const char *first_extra = extras != NULL ? strchr(extras, '"') : NULL;
  if (first_extra != NULL)
    g_string_append_printf(out, ", %s", first_extra);
  else
    g_string_append_c(out, '}');
}
