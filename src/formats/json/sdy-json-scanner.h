/* The one scanner of JSON text, as programs write it and as people type it. It comes ahead of
 * json-glib, which refuses much of what people type, crashes on deep nesting and rounds numbers. */
#pragma once

#include "sdy-span.h"

typedef enum {
  SDY_TOKEN_END,
  SDY_TOKEN_WORD,    /* a number, a keyword or a name without quotes */
  SDY_TOKEN_STRING,  /* in double or single quotes that close on the same line */
  SDY_TOKEN_COMMENT, /* of either kind that C has */
  SDY_TOKEN_SIGN,    /* any other character, or a line end */
} SdyTokenKind;

typedef struct {
  SdyTokenKind kind;
  gboolean unclosed; /* the text ends inside it */
  SdySpan text;      /* inside its quotes or comment marks */
  const char *after;
} SdyToken;

/* The next token, after any spaces and tabs. */
SdyToken sdy_json_scan(const char *text, const char *end);
/* A token of that kind from `text` up to `closer`. A closing line end is left for the next one. */
SdyToken sdy_json_scan_until(SdyTokenKind kind, const char *text, const char *end,
                             const char *closer);

static inline gboolean
sdy_token_is_sign(SdyToken token, char sign)
{
  return token.kind == SDY_TOKEN_SIGN && *token.text.start == sign;
}

/* Steps over the escape at `*text` and returns its character, or -1 if JSON has no such escape. */
int sdy_json_read_escape(const char **text, const char *end);
/* A string token's text with its escapes undone. An escaped NUL becomes a space. */
char *sdy_json_unescape(SdySpan text);

void sdy_json_append_char(GString *out, gunichar c);
/* Appends valid UTF-8 as a quoted string. */
void sdy_json_append_string(GString *out, const char *text);

/* The rest work on strict JSON from sdy_json_mend(). Members that must be saved digit for digit
 * stay in that form. */

/* Takes the next item off the front of a list or an object. An object gives its names and values
 * in turn. */
gboolean sdy_json_next(SdySpan *rest, SdySpan *item);
/* The value of the object's first member of that name. It is empty when there is none. */
SdySpan sdy_json_find_member(SdySpan object, const char *name);
/* The index among `words` of a member's name, in any letter case; or `count` when it is none. */
int sdy_json_find_name(SdySpan name, const char *const words[], int count);
/* NULL when the value is not a string. */
char *sdy_json_dup_string(SdySpan value);
