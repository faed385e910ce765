/* The referee: the only judge of a position. It is pure and returns data, not sentences.
 * Whatever is told the pond counts its given ducks as placed, whether or not the position has them.
 */
#pragma once

#include "sdy-pond.h"
#include "sdy-position.h"

typedef struct {
  char symbol;
  int ducks;
} SdyPatchCount;

typedef struct {
  SdyUnit unit;
  int ducks;
  gboolean too_many; /* otherwise too few */
} SdyRuleBreak;

typedef struct {
  SdySquare first;
  SdySquare second;
} SdyTouch;

/* An SdyPatchCount for every patch, empty ones too, by letter. */
GArray *sdy_count_patches(const SdyPond *pond, const SdyPosition *position);
/* An SdyRuleBreak for each unit with the wrong number: rows, then columns, then patches. */
GArray *sdy_rule_breaks(const SdyPond *pond, const SdyPosition *position);
/* An SdyTouch for each pair that shares a side or a corner, in order of placement. It sees given
 * ducks only in a position that has them, as from sdy_position_with_givens(). */
GArray *sdy_touching(const SdyPosition *position);

gboolean sdy_is_solved(const SdyPond *pond, const SdyPosition *position);
/* The ducks that touch another, or sit on a hole, on a given cross or in an overfull unit. */
SdySquareSet sdy_offending_ducks(const SdyPond *pond, const SdyPosition *position);
/* The empty squares beside a duck or in a unit that has all its ducks: the automatic crosses. No
 * hole or given cross is among them. */
SdySquareSet sdy_ruled_out(const SdyPond *pond, const SdyPosition *position);
