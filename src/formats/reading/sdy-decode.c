#include "sdy-decode.h"

#include "sdy-format-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define UTF8_MARK "\xef\xbb\xbf"

static void
unify_line_ends(char *text)
{
  char *out = strchr(text, '\r');

  if (out == NULL)
    return;
  for (const char *in = out; *in != '\0'; in++) {
    if (*in != '\r') {
      *out++ = *in;
      continue;
    }
    /* A file that was converted twice ends its lines in "\r\r\n". */
    if (in[1] == '\r' && in[2] == '\n')
      in++;
    if (in[1] != '\n')
      *out++ = '\n';
  }
  *out = '\0';
}

/* Three or more backticks or tildes, then at most the name of a language. */
static gboolean
is_fence(const char *line)
{
  line += strspn(line, " \t");
  const gsize marks = strspn(line, *line == '~' ? "~" : "`");

  if (marks < 3)
    return FALSE;
  line += marks + strspn(line + marks, " \t");
  while (g_ascii_isalnum(*line))
    line++;
  line += strspn(line, " \t");
  return *line == '\n' || *line == '\0';
}

static void
blank_fences(char *text)
{
  if (strpbrk(text, "`~") == NULL)
    return;
  for (char *line = text; *line != '\0';) {
    const gsize length = strcspn(line, "\n");

    if (is_fence(line))
      memset(line, ' ', length);
    line += length + (line[length] == '\n');
  }
}

/* NULL when the data is not text in that encoding. */
static char *
convert(const char *data, gsize length, const char *encoding)
{
  gsize written = 0;
  g_autofree char *text = g_convert(data, length, "UTF-8", encoding, NULL, &written, NULL);

  return text != NULL && g_utf8_validate_len(text, written, NULL) ? g_steal_pointer(&text) : NULL;
}

/* The encoding that a byte order mark names, or NULL. */
static const char *
find_wide_encoding(const char *data, gsize length)
{
  if (length >= 4 && (memcmp(data, "\xff\xfe\0\0", 4) == 0 || memcmp(data, "\0\0\xfe\xff", 4) == 0))
    return "UTF-32";
  if (length >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || memcmp(data, "\xfe\xff", 2) == 0))
    return "UTF-16";
  return NULL;
}

static guint
find_line(const char *data, const char *place)
{
  g_autofree char *before = g_strndup(data, place - data);
  guint line = 1;

  unify_line_ends(before);
  for (const char *p = before; *p != '\0'; p++)
    line += *p == '\n';
  return line;
}

/* Release 1.0 read the encodings besides UTF-8, so they stay. No other is ever added. */
static char *
to_utf8(const char *data, gsize length, guint *invalid_line, GError **error)
{
  const char *wide = find_wide_encoding(data, length);
  const char *invalid = NULL;
  char *text = NULL;

  if (wide != NULL) {
    text = convert(data, length, wide);
    if (text == NULL)
      sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                      _("This starts as %s text, but it is damaged or cut short."), wide);
  } else if (g_utf8_validate_len(data, length, &invalid)) {
    text = g_strndup(data, length);
  } else if (memchr(data, '\0', length) != NULL) {
    sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                    _("This is binary data, not a pond. If it is text, save it as UTF-8."));
  } else {
    const gsize mark = length >= 3 && memcmp(data, UTF8_MARK, 3) == 0 ? 3 : 0;

    *invalid_line = find_line(data, invalid);
    text = convert(data + mark, length - mark, "WINDOWS-1252");
    if (text == NULL)
      sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                      _("Line %u has a byte that is not UTF-8, so this is damaged text or binary "
                        "data. If it is text, correct that line or save it as UTF-8."),
                      *invalid_line);
  }
  return text;
}

char *
sdy_decode(GBytes *bytes, guint *invalid_line, GError **error)
{
  const gsize length = g_bytes_get_size(bytes);

  *invalid_line = 0;
  char *text =
      to_utf8(length > 0 ? g_bytes_get_data(bytes, NULL) : "", length, invalid_line, error);
  if (text == NULL)
    return NULL;
  for (char *mark = text; strncmp(mark, UTF8_MARK, 3) == 0; mark += 3)
    memset(mark, ' ', 3);
  unify_line_ends(text);
  blank_fences(text);
  return text;
}
