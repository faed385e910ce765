#include "sdy-decode.h"

#include "sdy-format-error.h"
#include "sdy-pond.h"
#include "sdy-span.h"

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

static char *
skip_line(char *line)
{
  const gsize length = strcspn(line, "\n");

  return line + length + (line[length] == '\n');
}

/* Without the spaces at its ends. */
static gsize
measure_line(const char *line)
{
  return sdy_span_trim((SdySpan){ line, strcspn(line, "\n") }, " \t").length;
}

/* A row of open water looks like a fence of tildes, but has other rows of its width beside it. So
 * among those, a fence is only a first or last line that is one too many for a grid. */
static void
blank_fences(char *text)
{
  gboolean inside = FALSE;

  if (strpbrk(text, "`~") == NULL)
    return;
  for (char *line = text; *line != '\0';) {
    const gsize width = measure_line(line);
    gsize run = 0;

    for (char *next = line; *next != '\0' && measure_line(next) == width; next = skip_line(next))
      run++;
    for (gsize i = 0; i < run; i++, line = skip_line(line)) {
      const gboolean is_spare = inside ? i == run - 1 && run > width : i == 0 && run == width + 2;
      const gboolean is_row =
          line[strspn(line, " \t")] == SDY_WATER && width >= SDY_MIN_SIZE && run > 1 && !is_spare;

      if (!is_row && is_fence(line)) {
        inside ^= line[strspn(line, " \t")] == '~';
        memset(line, ' ', strcspn(line, "\n"));
      }
    }
  }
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

/* `before` is the text up to the first bad byte. */
static char *
refuse_byte(char *before, const char *encoding, GError **error)
{
  guint line = 1;

  unify_line_ends(before);
  for (const char *p = before; *p != '\0'; p++)
    line += *p == '\n';
  sdy_format_fail(
      error, SDY_FORMAT_ERROR_NOT_A_POND,
      /* Translators: %s is an encoding, such as UTF-8. */
      _("Line %u has a byte that is not %s. Unless it is binary data, save the file as UTF-8."),
      line, encoding);
  return NULL;
}

static char *
to_utf8(const char *data, gsize length, GError **error)
{
  const char *wide = find_wide_encoding(data, length);
  const char *invalid = NULL;
  gsize read = length;
  gsize written = length;
  g_autofree char *converted =
      wide != NULL ? g_convert(data, (gssize) length, "UTF-8", wide, &read, &written, NULL) : NULL;

  if (wide != NULL && (converted == NULL || read < length)) {
    g_autofree char *before = g_convert(data, (gssize) read, "UTF-8", wide, NULL, NULL, NULL);

    return refuse_byte(before != NULL ? before : (char[]){ "" }, wide, error);
  }

  const char *text = wide != NULL ? converted : data;
  if (g_utf8_validate_len(text, written, &invalid))
    return wide != NULL ? g_steal_pointer(&converted) : g_strndup(data, length);
  if (memchr(text, '\0', written) != NULL) {
    sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                    _("This is binary data, not a pond. If it is text, save it as UTF-8."));
    return NULL;
  }

  g_autofree char *before = g_strndup(text, invalid - text);
  return refuse_byte(before, "UTF-8", error);
}

char *
sdy_decode(GBytes *bytes, GError **error)
{
  const gsize length = g_bytes_get_size(bytes);
  char *text = to_utf8(length > 0 ? g_bytes_get_data(bytes, NULL) : "", length, error);

  if (text == NULL)
    return NULL;
  for (char *mark = text; strncmp(mark, UTF8_MARK, 3) == 0; mark += 3)
    memset(mark, ' ', 3);
  unify_line_ends(text);
  blank_fences(text);
  return text;
}
