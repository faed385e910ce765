#include "sdy-level-file.h"

#include "sdy-json-mend.h"
#include "sdy-level-entry.h"

#include <glib/gi18n.h>

gboolean
sdy_level_file_has_grid(const char *text)
{
  return g_regex_match_simple(
      "\\bgrid[\"']?\\s*+:\\s*+\\[\\s*+(?![\\s\"',[]*+[-01.*xq\\s\"',[\\]]{20})(?:[\"'][^\"']{4}|\\[\\s*+[\"']\\w[\"'])",
      text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* The value of an object's first member of that name, or NULL. */
static const char *
find_value(const char *object, const char *wanted)
{
  SdySpan name;
  SdySpan value;

  while (sdy_json_next(&object, &name) && sdy_json_next(&object, &value)) {
    if (sdy_json_name_is(name, wanted))
      return value.start;
  }
  return NULL;
}

static void
warn_of_members_beside(const char *object, const char *list, SdyCollector *collector)
{
  SdySpan name;
  SdySpan value;

  while (sdy_json_next(&object, &name) && sdy_json_next(&object, &value)) {
    if (value.start != list) {
      g_autofree char *shown = sdy_excerpt(name.start + 1, name.length - 2);

      sdy_collector_warn(
          collector, _("Only the list of levels was read. “%s” beside it was left out."), shown);
      return;
    }
  }
}

/* `top` lists the values at the top of the file: a list, {"levels": […]}, or bare levels. */
static const char *
find_level_list(const char *top, int depth, SdyCollector *collector, GError **error)
{
  const char *first = top + 1;
  const char *cursor = top;
  SdySpan value;

  if (*first == '[')
    return first;

  const gboolean alone = sdy_json_next(&cursor, &value) && *cursor == ']';
  if (!alone || find_value(first, "grid") != NULL)
    return sdy_check_nesting(depth + 1, error) ? top : NULL; /* saving wraps them in a list */

  const char *list = find_value(first, "levels");
  if (list == NULL || *list != '[') {
    sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                    _("This is JSON, but it has no pond in it."));
    return NULL;
  }
  warn_of_members_beside(first, list, collector);
  return list;
}

static void
take_entry(JsonParser *parser, SdySpan json, SdyCollector *collector)
{
  g_auto(SdyFoundLevel) entry = { NULL };
  g_autoptr(GError) error = NULL;

  if (sdy_level_entry_read(parser, json, &entry, &error)) {
    /* An empty name gets a warning, and in a level file so should a missing one. */
    if (entry.name == NULL)
      entry.name = g_strdup("");
    sdy_collector_add(collector, &entry);
  } else {
    g_autofree char *text = g_strndup(json.start, json.length);

    sdy_collector_skip(collector, entry.name, error->message, text);
  }
}

/* Parsing one entry at a time keeps memory small, and allows progress and cancelling. */
gboolean
sdy_level_file_read(const char *text, SdyCollector *collector, GError **error)
{
  int depth = 0;
  g_autoptr(GString) strict = sdy_json_mend(text, &depth, error);
  const char *list = strict != NULL ? find_level_list(strict->str, depth, collector, error) : NULL;
  g_autoptr(JsonParser) parser = json_parser_new();
  SdySpan entry;

  if (list == NULL)
    return FALSE;
  while (sdy_json_next(&list, &entry)) {
    if (!sdy_collector_report_progress(
            collector, (double) (entry.start - strict->str) / (double) strict->len, error))
      return FALSE;
    take_entry(parser, entry, collector);
  }
  return TRUE;
}

static void
start_entry(GString *out)
{
  g_string_append(out, out->len > 1 ? ",\n    " : "\n    ");
}

GString *
sdy_level_file_write(SdyPack *pack)
{
  const guint n_levels = sdy_pack_get_n_levels(pack);
  const guint n_skipped = sdy_pack_get_n_skipped(pack);
  GString *out = g_string_new("[");

  for (guint level = 0, skip = 0; level < n_levels || skip < n_skipped;) {
    const SdySkipped *skipped = skip < n_skipped ? sdy_pack_get_skipped(pack, skip) : NULL;

    if (skipped == NULL || (level < n_levels && level + skip < skipped->position)) {
      start_entry(out);
      sdy_level_entry_write(out, sdy_pack_get_level(pack, level++));
      continue;
    }
    if (skipped->json != NULL) {
      start_entry(out);
      g_string_append(out, skipped->json);
    }
    skip++;
  }
  if (out->len > 1 && strchr(out->str, '{') == NULL)
    g_string_prepend(g_string_erase(out, 0, strlen("[\n")), SDY_LEVEL_FILE_MARK);
  return g_string_append(out, "\n]\n");
}
