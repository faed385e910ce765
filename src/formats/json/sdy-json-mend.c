#include "sdy-json-mend.h"

#include "sdy-format-error.h"
#include "sdy-json-scanner.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"

typedef struct {
  const char *text;
  const char *end;
  SdyToken token; /* the next one to mend */
  GString *out;
  SdyJsonFacts facts;
  GError **error;
} Mender;

static gboolean mend_value(Mender *self, int depth);

static gboolean
fail_at(const Mender *self, const char *where, const char *cause)
{
  guint line = 1;

  for (const char *p = self->text; p < where; p++)
    line += *p == '\n' && p[1] != '\0';
  /* Translators: %s is a sentence with the cause. */
  return sdy_format_fail(self->error, SDY_FORMAT_ERROR_INVALID,
                         _("There is a mistake in the JSON on line %u. %s"), line, cause);
}

static const char *
get_token_start(SdyToken token)
{
  if (token.kind == SDY_TOKEN_COMMENT)
    return token.text.start - strlen("/*");
  return token.text.start - (token.kind == SDY_TOKEN_STRING);
}

/* Refuses the next token. `wanted` is a sentence that says what belongs there. */
static gboolean
fail_wanting(const Mender *self, const char *wanted)
{
  const SdyToken token = self->token;
  const char *start = get_token_start(token);

  if (token.kind == SDY_TOKEN_END)
    return fail_at(self, start, _("The text ends too soon, as if it were cut short."));
  if (token.kind == SDY_TOKEN_COMMENT)
    return fail_at(self, start, _("A comment is never closed."));
  if (sdy_token_is_sign(token, '"') || sdy_token_is_sign(token, '\''))
    return fail_at(self, start, _("A text lacks its closing quote."));

  const gboolean is_word = token.kind == SDY_TOKEN_WORD && (guchar) *start < 0x80;
  g_autofree char *found =
      sdy_excerpt(start, (is_word ? token.after : g_utf8_next_char(start)) - start);
  /* Translators: a piece of the file, then a sentence that says what belongs there. */
  g_autofree char *cause = g_strdup_printf(_("“%s” is out of place. %s"), found, wanted);
  return fail_at(self, start, cause);
}

/* Goes to the next token that is neither white space nor a whole comment. */
static void
advance(Mender *self)
{
  for (;;) {
    self->token = sdy_json_scan(self->token.after, self->end);
    if (self->token.kind == SDY_TOKEN_COMMENT && !self->token.unclosed)
      self->facts.had_comments = TRUE;
    else if (self->token.kind != SDY_TOKEN_SIGN || !g_ascii_isspace(*self->token.text.start))
      return;
  }
}

static Mender
start_mending(SdySpan text)
{
  Mender self = { text.start, text.start + text.length, .token.after = text.start };

  advance(&self);
  return self;
}

const char *
sdy_json_skip_blanks(SdySpan text)
{
  return get_token_start(start_mending(text).token);
}

static gboolean
accept(Mender *self, char sign)
{
  if (!sdy_token_is_sign(self->token, sign))
    return FALSE;
  advance(self);
  return TRUE;
}

static gboolean
mend_string(Mender *self)
{
  const char *end = self->token.text.start + self->token.text.length;

  g_string_append_c(self->out, '"');
  for (const char *p = self->token.text.start; p < end;) {
    const char *plain = p;

    while (p < end && (guchar) *p >= ' ' && *p != '"' && *p != '\\')
      p++;
    g_string_append_len(self->out, plain, p - plain);
    if (p == end)
      break;

    const int code = *p == '\\' ? sdy_json_read_escape(&p, end) : *p++;
    if (code < 0)
      return fail_at(self, p, _("A backslash in a text must be written twice."));
    sdy_json_append_char(self->out, code);
  }
  g_string_append_c(self->out, '"');
  advance(self);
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
mend_number(GString *out, SdySpan word)
{
  const char *digits = word.start + (*word.start == '-');
  const char *end = word.start + word.length;

  if (!g_ascii_isdigit(*digits) || skip_number(digits) != end)
    return FALSE;
  if (*word.start == '-')
    g_string_append_c(out, '-');
  /* json-glib would take a leading zero for octal. */
  while (digits[0] == '0' && g_ascii_isdigit(digits[1]))
    digits++;
  g_string_append_len(out, digits, end - digits);
  return TRUE;
}

static gboolean
mend_keyword(GString *out, SdySpan word)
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
    if (sdy_span_is(word, words[i][0])) {
      g_string_append(out, words[i][1]);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
mend_member_name(Mender *self)
{
  if (self->token.kind != SDY_TOKEN_STRING &&
      (self->token.kind != SDY_TOKEN_WORD || !g_ascii_isalpha(*self->token.text.start)))
    return fail_wanting(self, _("A member’s name belongs there, in straight quotes."));
  if (!mend_string(self))
    return FALSE;
  g_string_append(self->out, ": ");
  return accept(self, ':') || fail_wanting(self, _("A colon belongs there."));
}

/* Whether the list that is about to open holds the levels. */
static gboolean
opens_levels(const Mender *self, int depth)
{
  static const char member[] = "\"levels\": ";
  const gsize length = strlen(member);

  return sdy_token_is_sign(self->token, '[') &&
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
  self->facts.depth = MAX(self->facts.depth, depth);

  g_string_append_c(self->out, *self->token.text.start);
  advance(self);
  for (gsize count = 1; !accept(self, closer); count++) {
    if (holds_levels && !sdy_check_level_count(count, self->error))
      return FALSE;
    if ((closer == '}' && !mend_member_name(self)) || !mend_value(self, depth))
      return FALSE;
    if (!accept(self, ',') && !sdy_token_is_sign(self->token, closer))
      return fail_wanting(self, _("A comma or a closing bracket belongs there."));
    if (!sdy_token_is_sign(self->token, closer)) {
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
  const SdyToken token = self->token;

  if (token.kind == SDY_TOKEN_STRING)
    return mend_string(self);
  if (sdy_token_is_sign(token, '['))
    return mend_container(self, ']', depth + 1);
  if (sdy_token_is_sign(token, '{'))
    return mend_container(self, '}', depth + 1);
  if (token.kind != SDY_TOKEN_WORD ||
      (!mend_number(self->out, token.text) && !mend_keyword(self->out, token.text)))
    return fail_wanting(self, _("A value belongs there, and text needs straight quotes."));
  advance(self);
  return TRUE;
}

static gboolean
mend_top(Mender *self)
{
  const gboolean objects = sdy_token_is_sign(self->token, '{');

  for (gsize count = 1; sdy_check_level_count(count, self->error) && mend_value(self, 0); count++) {
    accept(self, ',');
    if (self->token.kind == SDY_TOKEN_END)
      return TRUE;
    if (!objects || !sdy_token_is_sign(self->token, '{'))
      return fail_wanting(self, _("The levels have already ended."));
    g_string_append(self->out, ", ");
  }
  return FALSE;
}

GString *
sdy_json_mend(SdySpan text, SdyJsonFacts *facts, GError **error)
{
  g_autoptr(GString) out = g_string_new("[");
  Mender mender = start_mending(text);

  mender.out = out;
  mender.error = error;
  if (!mend_top(&mender))
    return NULL;
  g_string_append_c(out, ']');
  if (facts != NULL)
    *facts = mender.facts;
  return g_steal_pointer(&out);
}
