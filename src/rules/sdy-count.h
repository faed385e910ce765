/* A count: some squares, with the least and the most ducks that they hold. A pond states its rules
 * as counts, one for each unit, and a note is a count too. */
#pragma once

#include "sdy-square.h"

enum {
  SDY_NO_LIMIT = 99 /* as `most`; more than any pond has room for in a unit or a note */
};

typedef struct {
  SdySquareSet squares;
  int least;
  int most;
} SdyCount;

static inline gboolean
sdy_count_equal(const SdyCount *a, const SdyCount *b)
{
  return sdy_set_equal(&a->squares, &b->squares) && a->least == b->least && a->most == b->most;
}

static inline int
sdy_count_held(const SdyCount *count, const SdySquareSet *ducks)
{
  const SdySquareSet held = sdy_set_both(&count->squares, ducks);

  return sdy_set_count(&held);
}

static inline gboolean
sdy_count_is_met_by(const SdyCount *count, const SdySquareSet *ducks)
{
  const int held = sdy_count_held(count, ducks);

  return held >= count->least && held <= count->most;
}

/* What is left of the count beside `ducks`: its `open` squares, and the ducks still to go there.
 * `most` is negative when it has too many. */
static inline SdyCount
sdy_count_get_rest(const SdyCount *count, const SdySquareSet *ducks, const SdySquareSet *open)
{
  const int held = sdy_count_held(count, ducks);

  return (SdyCount){ sdy_set_both(&count->squares, open), MAX(count->least - held, 0),
                     count->most == SDY_NO_LIMIT ? SDY_NO_LIMIT : count->most - held };
}
