/* What a source says about a pond besides its squares, and the level that both make. */
#pragma once

#include "sdy-collector.h"
#include "sdy-keywords.h"

/* Each text is empty, and each number 0, when nothing was said. */
typedef struct {
  SdySpan name;
  SdySpan author;
  SdySpan genre; /* of another puzzle */
  int size;
  int ducks;          /* from a field of its own */
  int stars;          /* from a field that may hold a rating instead */
  int ducks_in_words; /* from prose, which may count something else */
} SdyStated;

/* Notes a field. FALSE when its key or its value is of no use. */
gboolean sdy_stated_set(SdyStated *self, SdyKey key, SdySpan value);
/* Gives `entry`, which has its pond, whatever it still lacks. Fails when what was said cannot be
 * true of that pond. */
gboolean sdy_stated_apply(const SdyStated *self, SdyFoundLevel *entry, GError **error);
