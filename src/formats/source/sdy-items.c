#include "sdy-items.h"

typedef enum {
  TOKEN_END,
  TOKEN_WORD,
  TOKEN_STRING,
  TOKEN_COMMENT,
  TOKEN_TAG,  /* "<name" or "</name" */
  TOKEN_SIGN, /* any other character */
} TokenKind;

typedef struct {
  TokenKind kind;
  SdySpan text;
  const char *after;
} Token;

static gboolean
starts(const char *p, const char *end, const char *prefix)
{
  return (gsize) (end - p) >= strlen(prefix) && strncmp(p, prefix, strlen(prefix)) == 0;
}

static gboolean
is_word_byte(char c)
{
  return g_ascii_isalnum(c) || (guchar) c >= 0x80 || strchr("_.-#@$", c) != NULL;
}

/* From `p` to `closer`, or else to the end. */
static Token
read_until(TokenKind kind, const char *p, const char *end, const char *closer)
{
  const char *stop = p;

  while (stop < end && (*stop != *closer || !starts(stop, end, closer)))
    stop++;
  return (
      Token){ kind, { p, stop - p }, stop < end && *closer != '\n' ? stop + strlen(closer) : stop };
}

/* A quote that is not closed on its line is an apostrophe. */
static Token
read_quoted(const char *p, const char *end)
{
  if (starts(p, end, "\"\"\"") || starts(p, end, "'''"))
    return read_until(TOKEN_STRING, p + 3, end, *p == '"' ? "\"\"\"" : "'''");
  if (*p == '`')
    return read_until(TOKEN_STRING, p + 1, end, "`");

  for (const char *stop = p + 1; stop < end && *stop != '\n'; stop += 1 + (*stop == '\\')) {
    if (*stop == *p)
      return (Token){ TOKEN_STRING, { p + 1, stop - p - 1 }, stop + 1 };
  }
  return (Token){ TOKEN_SIGN, { p, 1 }, p + 1 };
}

static Token
read_word(TokenKind kind, const char *p, const char *end)
{
  const char *stop = p;

  while (stop < end && is_word_byte(*stop) && !starts(stop, end, "\xc2\xa0"))
    stop++;
  return (Token){ kind, { p, stop - p }, stop };
}

static Token
read_token(const char *p, const char *end)
{
  while (p < end && (*p == ' ' || *p == '\t' || starts(p, end, "\xc2\xa0")))
    p = g_utf8_next_char(p);
  if (p >= end)
    return (Token){ TOKEN_END, { end, 0 }, end };

  switch (*p) {
  case '"':
  case '\'':
  case '`':
    return read_quoted(p, end);
  case '/':
    if (starts(p, end, "//") || starts(p, end, "/*"))
      return read_until(TOKEN_COMMENT, p + 2, end, p[1] == '/' ? "\n" : "*/");
    break;
  case '#':
  case '%':
    if (p + 1 < end && p[1] == ' ')
      return read_until(TOKEN_COMMENT, p + 1, end, "\n");
    break;
  case '<':
    if (p + 2 < end && g_ascii_isalpha(p[1 + (p[1] == '/')]))
      return read_word(TOKEN_TAG, p + 1 + (p[1] == '/'), end);
    break;
  case '\\':
    return (Token){ TOKEN_SIGN, { p, 1 }, p + 1 < end ? g_utf8_next_char(p + 1) : end };
  default:
    break;
  }
  return is_word_byte(*p) ? read_word(TOKEN_WORD, p, end) : (Token){ TOKEN_SIGN, { p, 1 }, p + 1 };
}

static gboolean
is_sign(Token token, const char *signs)
{
  return token.kind == TOKEN_SIGN && strchr(signs, *token.text.start) != NULL;
}

static void
read_group(SdyItems *self, SdyItem *item)
{
  const char *start = self->at;
  Token token = { TOKEN_SIGN };

  for (int depth = 1; depth > 0 && token.kind != TOKEN_END; self->at = token.after) {
    token = read_token(self->at, self->end);
    depth += is_sign(token, "[{(") - is_sign(token, "]})");
  }
  item->kind = SDY_ITEM_GROUP;
  item->text = (SdySpan){ start, token.text.start - start };
  item->unclosed = token.kind == TOKEN_END;
}

/* The text of an element that holds no other, as in <stars>2</stars>. */
static gboolean
read_element(SdyItems *self, SdyItem *item)
{
  const SdySpan tag = self->tag;

  self->tag.length = self->key.length = 0;
  if (tag.length == 0 || sdy_span_is(tag, "script"))
    return FALSE;

  const Token content = read_until(TOKEN_STRING, self->at, self->end, "<");
  if (!starts(content.after, self->end, "/"))
    return FALSE;
  self->at = content.after - 1;
  item->kind = SDY_ITEM_STRING;
  item->text = sdy_span_trim(content.text, " \t\n");
  /* A page's title is the site's. */
  self->key = sdy_span_is(tag, "title") ? self->key : tag;
  return TRUE;
}

static void
set_key(SdyItems *self, SdySpan key, gboolean after_colon)
{
  self->key = key;
  self->after_colon = after_colon;
  self->has_value = FALSE;
}

/* Whether the sign starts an item. */
static gboolean
take_sign(SdyItems *self, char sign, SdyItem *item)
{
  if (strchr("[{(", sign) != NULL) {
    read_group(self, item);
    return item->text.length > 0;
  }
  if (sign == '>')
    return self->tag.length > 0 && read_element(self, item);

  if (sign == '=')
    set_key(self, self->after_colon ? self->key : self->last_word, FALSE);
  else if (sign == ',' || sign == ';' || (sign == '\n' && self->has_value))
    set_key(self, (SdySpan){ NULL }, FALSE);
  else if (sign == '\n')
    self->after_colon = FALSE;
  return FALSE;
}

/* Whether the word or string is a value, rather than a key or a part of the language. */
static gboolean
take_scalar(SdyItems *self, Token token, SdyItem *item)
{
  const Token next = read_token(self->at, self->end);

  if (is_sign(next, ":")) {
    self->at = next.after;
    set_key(self, token.text, TRUE);
    return FALSE;
  }
  if (token.kind == TOKEN_WORD && sdy_span_is(token.text, "-")) {
    item->listed = TRUE;
    return FALSE;
  }

  self->last_word = token.text;
  /* Such as "new int[]", "listOf(" and "vec![". */
  if (is_sign(next, "=") ||
      (token.kind == TOKEN_WORD && (sdy_span_is(token.text, "new") ||
                                    (is_sign(next, "[{(!") && next.text.start == token.after))))
    return FALSE;
  item->kind = token.kind == TOKEN_WORD ? SDY_ITEM_WORD : SDY_ITEM_STRING;
  item->text = token.text;
  return TRUE;
}

SdyItems
sdy_items_in(SdySpan text)
{
  return (SdyItems){ .at = text.start, .end = text.start + text.length };
}

gboolean
sdy_items_next(SdyItems *self, SdyItem *item)
{
  *item = (SdyItem){ 0 };
  for (gboolean found = FALSE; !found;) {
    const Token token = read_token(self->at, self->end);

    self->at = token.after;
    if (token.kind == TOKEN_END)
      return FALSE;
    if (token.kind == TOKEN_COMMENT)
      item->comment = token.text;
    else if (token.kind == TOKEN_TAG)
      self->tag = token.text.start[-1] == '/' ? (SdySpan){ NULL } : token.text;
    else if (token.kind == TOKEN_SIGN)
      found = take_sign(self, *token.text.start, item);
    else
      found = take_scalar(self, token, item);
  }
  item->key = self->key;
  self->has_value = TRUE;
  return TRUE;
}

/* The code unit of a "\uXXXX", or 0. A NUL becomes a space. */
static gunichar
read_code_unit(const char *p, const char *end)
{
  gunichar unit = 0;

  for (int i = 2; i < 6; i++) {
    if (p + i >= end || p[0] != '\\' || p[1] != 'u' || !g_ascii_isxdigit(p[i]))
      return 0;
    unit = unit * 16 + g_ascii_xdigit_value(p[i]);
  }
  return unit != 0 ? unit : ' ';
}

char *
sdy_string_unescape(SdySpan text)
{
  const char *end = text.start + text.length;
  GString *out = g_string_sized_new(text.length);

  for (const char *p = text.start; p < end;) {
    gunichar code = *p == '\\' ? read_code_unit(p, end) : 0;

    if (code != 0) {
      const gunichar low = read_code_unit(p += 6, end);

      if (code >= 0xd800 && code < 0xdc00 && low >= 0xdc00 && low < 0xe000) {
        code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
        p += 6;
      }
      g_string_append_unichar(out, g_unichar_validate(code) ? code : 0xfffd);
    } else if (*p == '\\' && p + 1 < end) {
      g_string_append_c(out, p[1] == 'n' ? '\n' : p[1] == 'r' || p[1] == 't' ? ' ' : p[1]);
      p += 2;
    } else {
      g_string_append_c(out, *p++);
    }
  }
  return g_string_free(out, FALSE);
}
