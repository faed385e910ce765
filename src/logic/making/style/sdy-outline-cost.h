/* How far a layout's outlines are from its style. Every stage that moves a border pays this cost.
 */
#pragma once

#include "making/sdy-goal.h"

/* How much the move adds to it; negative if it removes. */
int sdy_outline_cost_of_move(const SdyLayout *layout, const SdyMove *move, const SdyGoal *goal);
/* Whether the style can be recognised, and no patch is ragged. */
gboolean sdy_outlines_have_style(const SdyLayout *layout);
