/* The ponds found so far in a source, and the fields that belong to each. */
#pragma once

#include "sdy-stated.h"

typedef struct {
  SdyFoundLevel level;
  GError *fault; /* instead of a pond */
  SdyStated stated;
  SdySpan key;
  guint scope; /* where it was found; it differs for each group */
} SdyFind;

/* The fields of one group. Each goes to the ponds in that group or below it that lack their own.
 * When a field is repeated, each value goes to the ponds after it; or to those before it, if a pond
 * came first. */
typedef struct {
  GArray *finds;
  guint id;
  guint first; /* its first find */
  SdyStated stated;
  struct {
    gboolean seen;
    gboolean trails;
    guint given; /* the finds before this have been offered a value */
  } fields[SDY_KEY_GENRE + 1];
} SdyScope;

GArray *sdy_finds_new(void);
/* `id` is not that of any other scope. */
SdyScope sdy_scope_open(GArray *finds, guint id);
/* Takes what `find` holds. A pond that the scope has just had under another key is dropped. */
void sdy_scope_add(SdyScope *self, SdyFind *find);
/* SDY_KEY_NONE stands for prose, which may have a count in it. `value` must outlast the finds. */
void sdy_scope_note(SdyScope *self, SdyKey key, SdySpan value);
/* A group with no pond, under a key such as "meta", hands its fields to `outer`. */
void sdy_scope_close(SdyScope *self, SdyScope *outer, SdySpan key);

/* Gives the levels to the collector. Fails when none of them can be read. */
gboolean sdy_finds_collect(GArray *finds, SdyCollector *collector, GError **error);
