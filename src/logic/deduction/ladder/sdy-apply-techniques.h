/* Runs the finders of the table of techniques. */
#pragma once

#include "sdy-ladder-board.h"

/* Applies `techniques`, always the easiest that helps, until none does. Returns those that did. */
SdyTechniqueSet apply_techniques(Board *board, SdyTechniqueSet techniques)
    PER_WIDTH(apply_techniques);
/* Fills `inferences` with all that the easiest of `techniques` to find anything finds, and leaves
 * the board as it is. Returns the techniques that it has not tried. */
SdyTechniqueSet collect_easiest(const Board *board, SdyTechniqueSet techniques, GArray *inferences)
    PER_WIDTH(collect_easiest);

/* Counting finds pairs too. Looking for them first serves only to tell the two grades apart. */
static inline SdyTechniqueSet
without_pair(SdyTechniqueSet techniques)
{
  const gboolean has_counting = (techniques & SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_COUNTING)) != 0;

  return has_counting ? techniques & ~SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_PAIR) : techniques;
}
