#include "sdy-decode.h"

#include "sdy-format-error.h"
#include "sdy-title.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAGIC(text) text, sizeof(text) - 1

typedef struct {
  const char *magic;
  gsize length;
  const char *meaning;
} Signature;

static const char picture[] = N_("This is a picture, not a pond. Ponds are read from text.");
static const char archive[] = N_("This is an archive or an office document, not a pond. "
                                 "Unpack it, or copy the grid out of it.");

static const Signature foreign_kinds[] = {
  { MAGIC("\x89PNG"), picture },
  { MAGIC("\xff\xd8\xff"), picture },
  { MAGIC("GIF87a"), picture },
  { MAGIC("GIF89a"), picture },
  { MAGIC("II*\0"), picture },
  { MAGIC("MM\0*"), picture },
  { MAGIC("%PDF-"), N_("This is a PDF document, not a pond. Ponds are read from text.") },
  { MAGIC("PK\3\4"), archive },
  { MAGIC("\x1f\x8b"), archive },
  { MAGIC("\xd0\xcf\x11\xe0"), archive },
};

/* UTF-32 comes first, because its little-endian mark starts with that of UTF-16. */
static const Signature byte_order_marks[] = {
  { MAGIC("\xff\xfe\0\0"), "UTF-32LE" },
  { MAGIC("\0\0\xfe\xff"), "UTF-32BE" },
  { MAGIC("\xff\xfe"), "UTF-16LE" },
  { MAGIC("\xfe\xff"), "UTF-16BE" },
};

static const Signature *
find_signature(const Signature *table, gsize count, const char *data, gsize length)
{
  for (gsize i = 0; i < count; i++) {
    if (length >= table[i].length && memcmp(data, table[i].magic, table[i].length) == 0)
      return &table[i];
  }
  return NULL;
}

static gboolean
is_webp(const char *data, gsize length)
{
  return length >= 12 && memcmp(data, "RIFF", 4) == 0 && memcmp(data + 8, "WEBP", 4) == 0;
}

/* NULL when the data is not text in that encoding. */
static char *
convert(const char *data, gsize length, const char *encoding)
{
  gsize written = 0;
  g_autofree char *text = g_convert(data, length, "UTF-8", encoding, NULL, &written, NULL);

  return text != NULL && g_utf8_validate_len(text, written, NULL) ? g_steal_pointer(&text) : NULL;
}

static char *
to_utf8(const char *data, gsize length, gboolean *was_windows_1252, GError **error)
{
  const Signature *mark =
      find_signature(byte_order_marks, G_N_ELEMENTS(byte_order_marks), data, length);
  char *text = NULL;

  if (mark != NULL) {
    text = convert(data, length, mark->meaning);
    if (text == NULL)
      sdy_format_fail(error, SDY_FORMAT_ERROR_INVALID,
                      _("This starts as %s text, but it is damaged or cut short."), mark->meaning);
    return text;
  }
  if (g_utf8_validate_len(data, length, NULL))
    return g_strndup(data, length);

  if (length >= 3 && memcmp(data, "\xef\xbb\xbf", 3) == 0) {
    data += 3;
    length -= 3;
  }
  if (memchr(data, '\0', length) == NULL)
    text = convert(data, length, "WINDOWS-1252");
  *was_windows_1252 = text != NULL;
  if (text == NULL)
    sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND,
                    _("This is binary data, not a pond. If it is text, save it as UTF-8."));
  return text;
}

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

gboolean
sdy_refuse_picture(GError **error)
{
  return sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND, "%s", _(picture));
}

char *
sdy_decode(GBytes *bytes, gboolean *was_windows_1252, GError **error)
{
  const gsize length = g_bytes_get_size(bytes);
  const char *data = length > 0 ? g_bytes_get_data(bytes, NULL) : "";
  const Signature *kind = find_signature(foreign_kinds, G_N_ELEMENTS(foreign_kinds), data, length);

  g_autofree char *start = g_strndup(data, MIN(length, 1024)); /* a level may be named “GIF89a” */

  *was_windows_1252 = FALSE;
  if ((kind != NULL || is_webp(data, length)) && !sdy_starts_with_title(start)) {
    sdy_format_fail(error, SDY_FORMAT_ERROR_NOT_A_POND, "%s",
                    _(kind != NULL ? kind->meaning : picture));
    return NULL;
  }

  char *text = to_utf8(data, length, was_windows_1252, error);
  if (text == NULL)
    return NULL;
  for (char *mark = text; strncmp(mark, "\xef\xbb\xbf", 3) == 0; mark += 3)
    memset(mark, ' ', 3);
  unify_line_ends(text);
  blank_fences(text);
  return text;
}
