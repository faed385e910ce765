/* Turns JSON as people type it into strict JSON, before json-glib parses it. */
#pragma once

#include "sdy-span.h"

typedef struct {
  int depth; /* the deepest nesting */
  gboolean had_comments;
} SdyJsonFacts;

/* A list of the values at the top of `text`, on one line, spaced as the level file is. Comments
 * and trailing commas are dropped; quotes, words and numbers are respelled, never rounded. Several
 * values are allowed only when all are objects. It stops at the limits on nesting and levels; any
 * other error gives the line. `facts` may be NULL. */
GString *sdy_json_mend(SdySpan text, SdyJsonFacts *facts, GError **error);

/* Steps over white space and whole comments. */
const char *sdy_json_skip_blanks(SdySpan text);
