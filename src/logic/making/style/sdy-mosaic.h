/* Ponds whose patches all have the same area. */
#pragma once

#include "making/sdy-goal.h"

/* Patches as large as a line leave logic no way in: any that lie within some lines fill them. So
 * unless ducks are given, holes take some of the shore of a blank layout, and shorten its lines. */
gboolean sdy_narrow_shore(SdyLayout *layout, SdyMakingContext *context);
/* In place of sdy_make_deducible(): evens out the patches of a painted layout, and then swaps
 * squares until logic up to the goal's grade finds its solution. From then on the layout keeps its
 * areas. */
gboolean sdy_make_mosaic(SdyLayout *layout, const SdyGoal *goal, SdyMakingContext *context);
