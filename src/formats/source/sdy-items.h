/* The values in JSON, source code or markup of any language, each with the key that it was given.
 * It knows only what they share: brackets, quotes, comments, and ":" or "=" after a key. */
#pragma once

#include "sdy-span.h"

typedef enum {
  SDY_ITEM_WORD,
  SDY_ITEM_STRING, /* in quotes, or between two tags */
  SDY_ITEM_GROUP,  /* in brackets of any shape */
} SdyItemKind;

typedef struct {
  SdyItemKind kind;
  SdySpan text; /* inside its quotes or brackets */
  SdySpan key;
  SdySpan comment;   /* the last one since the item before */
  gboolean listed;   /* after a dash, as in YAML */
  gboolean unclosed; /* a group that the text ends in */
} SdyItem;

/* A cursor over the items of one group. It is copied by assignment, to look ahead. */
typedef struct {
  const char *at;
  const char *end;
  SdySpan key;
  SdySpan last_word;
  SdySpan tag;          /* whose attributes are being read */
  gboolean after_colon; /* a type may stand between the key and a "=" */
  gboolean has_value;
  gboolean skips_prose; /* with no key before them, plain words and asides may be passed over */
} SdyItems;

SdyItems sdy_items_in(SdySpan text);
gboolean sdy_items_next(SdyItems *self, SdyItem *item);

/* A string's text, with its escapes undone, and spaces for tabs and carriage returns. */
char *sdy_string_unescape(SdySpan text);
