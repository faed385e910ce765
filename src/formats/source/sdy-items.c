#include "sdy-items.h"

#include "sdy-json-scanner.h"

/* JSON's tokens, and the strings and comments that other languages add to them. */
static SdyToken
read_token(const char *p, const char *end)
{
  SdyToken token = sdy_json_scan(p, end);

  if (token.kind == SDY_TOKEN_END || token.kind == SDY_TOKEN_COMMENT)
    return token;

  p = token.text.start - (token.kind == SDY_TOKEN_STRING);
  if (token.text.length == 0 && token.after < end && *token.after == *p)
    return sdy_json_scan_until(SDY_TOKEN_STRING, p + 3, end, (char[]){ *p, *p, *p, '\0' });
  if (*p == '`')
    return sdy_json_scan_until(SDY_TOKEN_STRING, p + 1, end, "`");
  if ((*p == '#' || *p == '%') && p + 1 < end && p[1] == ' ')
    return sdy_json_scan_until(SDY_TOKEN_COMMENT, p + 1, end, "\n");
  if (*p == '\\' && p + 1 < end)
    token.after = g_utf8_next_char(p + 1);
  return token;
}

static gboolean
is_sign(SdyToken token, const char *signs)
{
  return token.kind == SDY_TOKEN_SIGN && strchr(signs, *token.text.start) != NULL;
}

static void
read_group(SdyItems *self, SdyItem *item)
{
  const char *start = self->at;
  SdyToken token = { SDY_TOKEN_SIGN };

  for (int depth = 1; depth > 0 && token.kind != SDY_TOKEN_END; self->at = token.after) {
    token = read_token(self->at, self->end);
    depth += is_sign(token, "[{(") - is_sign(token, "]})");
  }
  item->kind = SDY_ITEM_GROUP;
  item->text = (SdySpan){ start, token.text.start - start };
  item->unclosed = token.kind == SDY_TOKEN_END;
}

/* The text of an element that holds no other, as in <stars>2</stars>. */
static gboolean
read_element(SdyItems *self, SdyItem *item)
{
  const SdySpan tag = self->tag;

  self->tag.length = self->key.length = 0;
  if (tag.length == 0 || sdy_span_is(tag, "script"))
    return FALSE;

  const SdyToken content = sdy_json_scan_until(SDY_TOKEN_STRING, self->at, self->end, "<");
  if (content.after == self->end || *content.after != '/')
    return FALSE;
  self->at = content.after - 1;
  item->kind = SDY_ITEM_STRING;
  item->text = sdy_span_trim(content.text, " \t\n");
  /* A page's title is the site's. */
  self->key = sdy_span_is(tag, "title") ? self->key : tag;
  return TRUE;
}

/* After a "<". In code there may be no tag. */
static void
read_tag_name(SdyItems *self)
{
  const gboolean closes = self->at < self->end && *self->at == '/';
  const char *start = self->at + closes;

  if (start >= self->end || !g_ascii_isalpha(*start))
    return;

  const SdyToken name = sdy_json_scan(start, self->end);
  self->tag = closes ? (SdySpan){ NULL } : name.text;
  self->at = name.after;
}

/* In HTML, "name" identifies a form's field or a link's target, and "title" is a tooltip. */
static gboolean
is_html_label(SdySpan tag, SdySpan attribute)
{
  static const char *const tags[] = {
    "a",     "abbr",   "area",   "body",   "button",   "details", "div",    "embed", "fieldset",
    "form",  "frame",  "i",      "iframe", "img",      "input",   "label",  "li",    "link",
    "meta",  "object", "option", "output", "p",        "param",   "select", "slot",  "span",
    "style", "svg",    "table",  "td",     "textarea", "th",      NULL
  };

  return (sdy_span_is(attribute, "name") || sdy_span_is(attribute, "title")) &&
         sdy_span_is_any(tag, tags);
}

static void
set_key(SdyItems *self, SdySpan key, gboolean after_colon)
{
  self->key = key;
  self->after_colon = after_colon;
  self->has_value = FALSE;
}

static gboolean
is_in_prose(const SdyItems *self, const SdyItem *item)
{
  return self->skips_prose && self->key.length == 0 && !item->listed;
}

/* Whether the sign starts an item. */
static gboolean
take_sign(SdyItems *self, char sign, SdyItem *item)
{
  /* An aside in prose may never close, and each group that is open costs a pass to the end. */
  if (sign == '(' && is_in_prose(self, item) && self->at < self->end && g_ascii_isalpha(*self->at))
    return FALSE;
  if (sign == '[' || sign == '{' || sign == '(') {
    read_group(self, item);
    return item->text.length > 0;
  }
  if (sign == '<')
    read_tag_name(self);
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
take_scalar(SdyItems *self, SdyToken token, SdyItem *item)
{
  const SdyToken next = read_token(self->at, self->end);

  if (is_sign(next, ":")) {
    self->at = next.after;
    set_key(self, token.text, TRUE);
    return FALSE;
  }
  if (token.kind == SDY_TOKEN_WORD && sdy_span_is(token.text, "-")) {
    item->listed = TRUE;
    return FALSE;
  }

  self->last_word = token.text;
  /* Such as "new int[]", "listOf(" and "vec![". */
  if (is_sign(next, "=") ||
      (token.kind == SDY_TOKEN_WORD && (sdy_span_is(token.text, "new") ||
                                        (is_sign(next, "[{(!") && next.text.start == token.after))))
    return FALSE;
  item->kind = token.kind == SDY_TOKEN_WORD ? SDY_ITEM_WORD : SDY_ITEM_STRING;
  item->text = token.text;
  return TRUE;
}

/* The start of the last of the words ahead that have only letters, and spaces between. */
static const char *
find_last_word(const char *start, const char *end)
{
  for (const char *p = start; p + 1 < end && (g_ascii_isalpha(*p) || *p == ' '); p++) {
    if (*p == ' ' && g_ascii_isalpha(p[1]))
      start = p;
  }
  return start;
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
    if (is_in_prose(self, item))
      self->at = find_last_word(self->at, self->end);

    const SdyToken token = read_token(self->at, self->end);

    self->at = token.after;
    if (token.kind == SDY_TOKEN_END)
      return FALSE;
    if (token.kind == SDY_TOKEN_COMMENT)
      item->comment = token.text;
    else if (token.kind == SDY_TOKEN_SIGN)
      found = take_sign(self, *token.text.start, item);
    else
      found = take_scalar(self, token, item) && !is_html_label(self->tag, self->key);
  }
  item->key = self->key;
  self->has_value = TRUE;
  return TRUE;
}

char *
sdy_string_unescape(SdySpan text)
{
  return g_strdelimit(sdy_json_unescape(text), "\r\t", ' ');
}
