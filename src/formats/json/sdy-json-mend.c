#include "sdy-json-mend.h"

#include "sdy-format-error.h"
#include "sdy-json-text.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"

typedef struct {
  const char *text;
  const char *at;
  GString *out;
  int deepest;
  GError **error;
} Mender;

static gboolean mend_value(Mender *self, int depth);

static gboolean
fail_at(const Mender *self, const char *place, const char *cause)
{
  guint line = 1;

  for (const char *p = self->text; p < place; p++)
    line += *p == '\n' && p[1] != '\0';
  /* Translators: %s is a sentence with the cause. */
  return sdy_format_fail(self->error, SDY_FORMAT_ERROR_INVALID,
                         _("There is a mistake in the JSON on line %u. %s"), line, cause);
}

static gsize
word_length(const char *text)
{
  gsize length = 0;

  while (g_ascii_isalnum(text[length]) || (text[length] != '\0' && strchr("_+-.", text[length])))
    length++;
  return length;
}

/* `wanted` is a sentence that says what belongs here. */
static gboolean
fail_wanting(const Mender *self, const char *wanted)
{
  if (*self->at == '\0')
    return fail_at(self, self->at, _("The text ends too soon, as if it were cut short."));
  if (g_str_has_prefix(self->at, "/*"))
    return fail_at(self, self->at, _("A comment is never closed."));

  const gsize length = MAX(word_length(self->at), (gsize) (g_utf8_next_char(self->at) - self->at));
  g_autofree char *found = sdy_excerpt(self->at, length);
  /* Translators: a piece of the file, then a sentence that says what belongs there. */
  g_autofree char *cause = g_strdup_printf(_("“%s” is out of place. %s"), found, wanted);
  return fail_at(self, self->at, cause);
}

const char *
sdy_json_skip_blanks(const char *text)
{
  for (;;) {
    const char *end = NULL;

    if (g_ascii_isspace(*text))
      text++;
    else if (text[0] == '\xc2' && text[1] == '\xa0') /* web pages indent with no-break spaces */
      text += 2;
    else if (text[0] == '/' && text[1] == '/')
      text += strcspn(text, "\n");
    else if (text[0] == '/' && text[1] == '*' && (end = strstr(text + 2, "*/")) != NULL)
      text = end + 2;
    else
      return text;
  }
}

static char
peek(Mender *self)
{
  self->at = sdy_json_skip_blanks(self->at);
  return *self->at;
}

static gboolean
accept(Mender *self, char wanted)
{
  if (peek(self) != wanted)
    return FALSE;
  self->at++;
  return TRUE;
}

/* The code unit of a `\uXXXX` at the start of `text`, or -1. */
static int
read_code_unit(const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit(text[i]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value(text[i]);
  }
  return unit;
}

static gboolean
mend_escape(Mender *self)
{
  static const char letters[] = "\"'\\/bfnrt";
  static const char meanings[] = "\"'\\/\b\f\n\r\t";
  const char *letter = self->at[1] != '\0' ? strchr(letters, self->at[1]) : NULL;
  int code = letter != NULL ? meanings[letter - letters] : read_code_unit(self->at);

  if (code < 0)
    return fail_at(self, self->at, _("A backslash in a text must be written twice."));
  self->at += letter != NULL ? 2 : 6;

  const int low = read_code_unit(self->at);
  if (code >= 0xd800 && code < 0xdc00 && low >= 0xdc00 && low < 0xe000) {
    code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
    self->at += 6;
  }
  /* Half of a surrogate pair has no spelling in UTF-8. */
  sdy_json_append_char(self->out, g_unichar_validate(code) ? code : 0xfffd);
  return TRUE;
}

static gboolean
mend_string(Mender *self)
{
  const char quote = *self->at++;

  g_string_append_c(self->out, '"');
  while (*self->at != quote) {
    const char *end = self->at;

    while (*end != quote && sdy_json_is_plain(*end))
      end++;
    g_string_append_len(self->out, self->at, end - self->at);
    self->at = end;

    if (*self->at == '\0' || *self->at == '\n')
      return fail_at(self, self->at, _("A text lacks its closing quote."));
    if (*self->at == '\\') {
      if (!mend_escape(self))
        return FALSE;
    } else if (*self->at != quote) {
      sdy_json_append_char(self->out, *self->at++);
    }
  }
  self->at++;
  g_string_append_c(self->out, '"');
  return TRUE;
}

/* The end of the digits, fraction and exponent that start `text`. */
static const char *
skip_number(const char *text)
{
  text += strspn(text, DIGITS);
  if (text[0] == '.' && g_ascii_isdigit(text[1]))
    text += 1 + strspn(text + 1, DIGITS);
  if (text[0] == 'e' || text[0] == 'E') {
    const char *exponent = text + 1 + (text[1] == '+' || text[1] == '-');

    if (g_ascii_isdigit(*exponent))
      text = exponent + strspn(exponent, DIGITS);
  }
  return text;
}

static gboolean
mend_number(Mender *self, const char *end)
{
  const char *digits = self->at + (*self->at == '-');

  if (!g_ascii_isdigit(*digits) || skip_number(digits) != end)
    return FALSE;
  if (*self->at == '-')
    g_string_append_c(self->out, '-');
  /* json-glib would take a leading zero for octal. */
  while (digits[0] == '0' && g_ascii_isdigit(digits[1]))
    digits++;
  g_string_append_len(self->out, digits, end - digits);
  return TRUE;
}

static gboolean
mend_keyword(Mender *self, gsize length)
{
  /* Python writes the last three, which JSON has no numbers for. */
  static const char *const words[][2] = {
    { "true", "true" },
    { "false", "false" },
    { "null", "null" },
    { "none", "null" },
    { "nan", "\"NaN\"" },
    { "infinity", "\"Infinity\"" },
    { "-infinity", "\"-Infinity\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
    if (strlen(words[i][0]) == length && g_ascii_strncasecmp(self->at, words[i][0], length) == 0) {
      g_string_append(self->out, words[i][1]);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
mend_word(Mender *self)
{
  const gsize length = word_length(self->at);

  if (!mend_number(self, self->at + length) && !mend_keyword(self, length))
    return fail_wanting(self, _("A value belongs there, and text needs straight quotes."));
  self->at += length;
  return TRUE;
}

static gboolean
mend_member_name(Mender *self)
{
  if (*self->at == '"' || *self->at == '\'') {
    if (!mend_string(self))
      return FALSE;
  } else if (g_ascii_isalpha(*self->at)) {
    const gsize length = word_length(self->at);

    g_string_append_printf(self->out, "\"%.*s\"", (int) length, self->at);
    self->at += length;
  } else {
    return fail_wanting(self, _("A member’s name belongs there, in straight quotes."));
  }
  g_string_append(self->out, ": ");
  return accept(self, ':') || fail_wanting(self, _("A colon belongs there."));
}

/* Whether the list that is about to open holds the levels. */
static gboolean
opens_levels(const Mender *self, int depth)
{
  static const char member[] = "\"levels\": ";
  const gsize length = strlen(member);

  return *self->at == '[' &&
         (depth == 1 ||
          (depth == 2 && self->out->str[1] == '{' && self->out->len > length &&
           g_ascii_strcasecmp(self->out->str + self->out->len - length, member) == 0));
}

static gboolean
mend_container(Mender *self, char closer, int depth)
{
  const gboolean holds_levels = opens_levels(self, depth);

  if (!sdy_check_nesting(depth, self->error))
    return FALSE;
  self->deepest = MAX(self->deepest, depth);

  g_string_append_c(self->out, *self->at++);
  for (gsize count = 1; !accept(self, closer); count++) {
    if (holds_levels && !sdy_check_level_count(count, self->error))
      return FALSE;
    if ((closer == '}' && !mend_member_name(self)) || !mend_value(self, depth))
      return FALSE;
    if (!accept(self, ',') && *self->at != closer)
      return fail_wanting(self, _("A comma or a closing bracket belongs there."));
    if (peek(self) != closer) {
      g_string_append_c(self->out, ',');
      g_string_append_c(self->out, ' ');
    }
  }
  g_string_append_c(self->out, closer);
  return TRUE;
}

static gboolean
mend_value(Mender *self, int depth)
{
  switch (peek(self)) {
  case '[':
    return mend_container(self, ']', depth + 1);
  case '{':
    return mend_container(self, '}', depth + 1);
  case '"':
  case '\'':
    return mend_string(self);
  default:
    return mend_word(self);
  }
}

static gboolean
mend_top(Mender *self)
{
  const gboolean objects = peek(self) == '{';

  for (gsize count = 1; sdy_check_level_count(count, self->error) && mend_value(self, 0); count++) {
    accept(self, ',');
    if (peek(self) == '\0')
      return TRUE;
    if (!objects || *self->at != '{')
      return fail_wanting(self, _("The levels have already ended."));
    g_string_append(self->out, ", ");
  }
  return FALSE;
}

GString *
sdy_json_mend(const char *text, int *depth, GError **error)
{
  g_autoptr(GString) out = g_string_new("[");
  Mender mender = { .text = text, .at = text, .out = out, .error = error };

  if (!mend_top(&mender))
    return NULL;
  g_string_append_c(out, ']');
  *depth = mender.deepest;
  return g_steal_pointer(&out);
}
