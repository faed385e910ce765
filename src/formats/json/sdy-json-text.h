/* Strict JSON as text. json-glib rounds numbers and writes some control characters raw, so the
 * members that must be saved unchanged are kept as text and never parsed by it. */
#pragma once

#include "sdy-span.h"

/* Whether the byte stands for itself inside a string. */
static inline gboolean
sdy_json_is_plain(char byte)
{
  return (guchar) byte >= ' ' && byte != '"' && byte != '\\';
}

void sdy_json_append_char(GString *out, gunichar c);
/* Appends valid UTF-8 as a quoted string. */
void sdy_json_append_string(GString *out, const char *text);

/* Steps through a list or an object that sdy_json_mend() wrote. `cursor` starts at its opening
 * bracket. An object gives its names and values in turn. */
gboolean sdy_json_next(const char **cursor, SdySpan *item);
/* Whether a member's name, with its quotes, is `word` in any letter case. */
gboolean sdy_json_name_is(SdySpan name, const char *word);
/* The index of that name among `words`, or `count` when it is none of them. */
int sdy_json_find_name(SdySpan name, const char *const words[], int count);
/* The text of a value that sdy_json_mend() wrote, or NULL when it is not a string. An escaped NUL
 * becomes a space. */
char *sdy_json_dup_string(SdySpan value);
