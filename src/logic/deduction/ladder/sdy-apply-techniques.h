/* Runs the finders of the table of techniques. */
#pragma once

#include "sdy-finders.h"

/* run_finders() with the whole table. */
SdyTechniqueSet apply_techniques(Board *board, SdyTechniqueSet techniques)
    PER_WIDTH(apply_techniques);
/* Fills `inferences` with all that the easiest of `techniques` to find anything finds, and leaves
 * the board as it is. Returns the techniques that it has not tried. */
SdyTechniqueSet collect_easiest(const Board *board, SdyTechniqueSet techniques, GArray *inferences)
    PER_WIDTH(collect_easiest);
