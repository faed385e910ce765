#include "sdy-json-text.h"

void
sdy_json_append_char(GString *out, gunichar c)
{
  if (c == '"' || c == '\\')
    g_string_append_printf(out, "\\%c", (char) c);
  else if (c == '\n')
    g_string_append(out, "\\n");
  else if (g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029)
    g_string_append_printf(out, "\\u%04x", c);
  else
    g_string_append_unichar(out, c);
}

void
sdy_json_append_string(GString *out, const char *text)
{
  g_string_append_c(out, '"');
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char(p))
    sdy_json_append_char(out, g_utf8_get_char(p));
  g_string_append_c(out, '"');
}

/* From an opening quote to its closing one. */
static const char *
skip_string(const char *p)
{
  const char *end = strchr(p + 1, '"');

  /* Few quotes follow a backslash, and only then must the escapes be counted. */
  if (end[-1] != '\\')
    return end;
  for (p++; *p != '"'; p++)
    p += *p == '\\';
  return p;
}

static const char *
skip_item(const char *p)
{
  for (int depth = 0;; p++) {
    if (*p == '"')
      p = skip_string(p);
    else if (*p == '[' || *p == '{')
      depth++;
    else if (*p == ']' || *p == '}' ? depth-- == 0 : depth == 0 && (*p == ',' || *p == ':'))
      return p;
  }
}

gboolean
sdy_json_next(const char **cursor, SdySpan *item)
{
  if (**cursor == ']' || **cursor == '}')
    return FALSE;

  item->start = *cursor + (**cursor == ',' || **cursor == ':' ? 2 : 1);
  *cursor = skip_item(item->start);
  item->length = *cursor - item->start;
  return item->length > 0;
}

gboolean
sdy_json_name_is(SdySpan name, const char *word)
{
  const gsize length = strlen(word);

  return name.length == length + 2 && g_ascii_strncasecmp(name.start + 1, word, length) == 0;
}

int
sdy_json_find_name(SdySpan name, const char *const words[], int count)
{
  int index = 0;

  while (index < count && !sdy_json_name_is(name, words[index]))
    index++;
  return index;
}

char *
sdy_json_dup_string(SdySpan value)
{
  if (*value.start != '"')
    return NULL;
  if (memchr(value.start, '\\', value.length) == NULL)
    return g_strndup(value.start + 1, value.length - 2);

  GString *text = g_string_sized_new(value.length);
  /* The only escapes are those of sdy_json_append_char(). */
  for (const char *p = value.start + 1; *p != '"'; p++) {
    if (*p != '\\') {
      g_string_append_c(text, *p);
    } else if (*++p != 'u') {
      g_string_append_c(text, *p == 'n' ? '\n' : *p);
    } else {
      gunichar c = 0;

      for (int i = 0; i < 4; i++)
        c = c * 16 + g_ascii_xdigit_value(*++p);
      g_string_append_unichar(text, c != 0 ? c : ' ');
    }
  }
  return g_string_free(text, FALSE);
}
