/* What If and Deep What If: a supposed duck leads to a dead end. */
#pragma once

#include "sdy-ladder-board.h"

/* How far a what-if follows its duck. Each is tried only where the one before finds nothing. */
typedef enum {
  BY_FORCED_DUCKS, /* What If. Tight fit comes with last square. */
  BY_QUICK_TECHNIQUES,
  BY_OVERLAP_TOO,
  N_DEPTHS,
} Depth;

SdyTechniqueSet techniques_at_depth(Depth depth) PER_WIDTH(techniques_at_depth);
/* Up to `most` of the wanted squares where a duck would lead to a dead end. */
Bits find_failing_squares(Board *board, Depth depth, int most) PER_WIDTH(find_failing_squares);

static inline SdyTechnique
technique_of_depth(Depth depth)
{
  return depth == BY_FORCED_DUCKS ? SDY_TECHNIQUE_WHAT_IF : SDY_TECHNIQUE_DEEP_WHAT_IF;
}
