#include "sdy-json-scanner.h"

/* Web pages indent with it. */
static gboolean
is_no_break_space(const char *p, const char *end)
{
  return *p == '\xc2' && p + 1 < end && p[1] == '\xa0';
}

static gboolean
is_word_byte(char c)
{
  return g_ascii_isalnum(c) || (guchar) c >= 0x80 || c == '_' || c == '.' || c == '-' || c == '#' ||
         c == '@' || c == '$';
}

static SdyToken
scan_word(const char *start, const char *end)
{
  const gboolean is_number = g_ascii_isdigit(*start) || *start == '-';
  const char *p = start + 1;

  while (p < end && (is_word_byte(*p) ? !is_no_break_space(p, end)
                                      : *p == '+' && is_number && (p[-1] == 'e' || p[-1] == 'E')))
    p++;
  return (SdyToken){ SDY_TOKEN_WORD, FALSE, { start, p - start }, p };
}

SdyToken
sdy_json_scan_until(SdyTokenKind kind, const char *text, const char *end, const char *closer)
{
  const gsize length = strlen(closer);
  const char *stop = text;

  while ((stop = memchr(stop, *closer, end - stop)) != NULL && (gsize) (end - stop) >= length) {
    if (memcmp(stop, closer, length) == 0)
      return (
          SdyToken){ kind, FALSE, { text, stop - text }, stop + (*closer == '\n' ? 0 : length) };
    stop++;
  }
  return (SdyToken){ kind, *closer != '\n', { text, end - text }, end };
}

static inline SdyToken
scan(const char *p, const char *end)
{
  while (p < end && (*p == ' ' || *p == '\t' || is_no_break_space(p, end)))
    p += *p == '\xc2' ? 2 : 1;
  if (p >= end)
    return (SdyToken){ SDY_TOKEN_END, FALSE, { end, 0 }, end };

  if (*p == '"' || *p == '\'') {
    for (const char *stop = p + 1; stop < end && *stop != '\n'; stop++) {
      if (*stop == *p)
        return (SdyToken){ SDY_TOKEN_STRING, FALSE, { p + 1, stop - p - 1 }, stop + 1 };
      if (*stop == '\\')
        stop++;
    }
  } else if (*p == '/' && p + 1 < end && (p[1] == '/' || p[1] == '*')) {
    return sdy_json_scan_until(SDY_TOKEN_COMMENT, p + 2, end, p[1] == '/' ? "\n" : "*/");
  } else if (is_word_byte(*p)) {
    return scan_word(p, end);
  }
  return (SdyToken){ SDY_TOKEN_SIGN, FALSE, { p, 1 }, p + 1 };
}

SdyToken
sdy_json_scan(const char *text, const char *end)
{
  return scan(text, end);
}

/* The code unit of a `\uXXXX` at `p`, or -1. */
static int
read_code_unit(const char *p, const char *end)
{
  int unit = 0;

  if (end - p < 6 || p[0] != '\\' || p[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit(p[i]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value(p[i]);
  }
  return unit;
}

int
sdy_json_read_escape(const char **text, const char *end)
{
  static const char letters[] = "\"'\\/bfnrt";
  static const char meanings[] = "\"'\\/\b\f\n\r\t";
  const char *letter = *text + 1 < end ? strchr(letters, (*text)[1]) : NULL;
  int code = letter != NULL ? meanings[letter - letters] : read_code_unit(*text, end);

  if (code < 0)
    return -1;
  *text += letter != NULL ? 2 : 6;

  const int low = read_code_unit(*text, end);
  if (code >= 0xd800 && code < 0xdc00 && low >= 0xdc00 && low < 0xe000) {
    code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
    *text += 6;
  }
  /* Half of a surrogate pair has no spelling in UTF-8. */
  return g_unichar_validate(code) ? code : 0xfffd;
}

char *
sdy_json_unescape(SdySpan text)
{
  const char *end = text.start + text.length;
  GString *out = g_string_sized_new(text.length);

  for (const char *p = text.start; p < end;) {
    const int code = *p == '\\' ? sdy_json_read_escape(&p, end) : -1;

    if (code >= 0) {
      g_string_append_unichar(out, code != 0 ? code : ' ');
    } else {
      p += *p == '\\' && p + 1 < end; /* other languages have more escapes */
      g_string_append_c(out, *p++);
    }
  }
  return g_string_free(out, FALSE);
}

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

gboolean
sdy_json_next(SdySpan *rest, SdySpan *item)
{
  if (rest->length == 0 || *rest->start == ']' || *rest->start == '}')
    return FALSE;

  const char *end = rest->start + rest->length;
  const char *start = rest->start + (*rest->start == ',' || *rest->start == ':' ? 2 : 1);
  const char *after = start;
  int depth = 0;

  do {
    const SdyToken token = scan(after, end);

    if (token.kind == SDY_TOKEN_SIGN)
      depth += (*token.text.start == '[' || *token.text.start == '{') -
               (*token.text.start == ']' || *token.text.start == '}');
    after = token.after;
  } while (depth > 0 && after < end);

  *item = (SdySpan){ start, after - start };
  *rest = (SdySpan){ after, end - after };
  return depth == 0;
}

static gboolean
name_is(SdySpan name, const char *word)
{
  return sdy_span_is((SdySpan){ name.start + 1, name.length - 2 }, word);
}

SdySpan
sdy_json_find_member(SdySpan object, const char *name)
{
  SdySpan found;
  SdySpan value;

  while (sdy_json_next(&object, &found) && sdy_json_next(&object, &value)) {
    if (name_is(found, name))
      return value;
  }
  return sdy_span_of(NULL);
}

int
sdy_json_find_name(SdySpan name, const char *const words[], int count)
{
  int index = 0;

  while (index < count && !name_is(name, words[index]))
    index++;
  return index;
}

char *
sdy_json_dup_string(SdySpan value)
{
  return *value.start == '"' ? sdy_json_unescape((SdySpan){ value.start + 1, value.length - 2 })
                             : NULL;
}
