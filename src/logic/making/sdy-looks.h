/* What makes a pond look designed, as a cost to keep low. */
#pragma once

#include "sdy-layout.h"

typedef struct {
  int smallest; /* squares in a patch */
  int largest;
} SdyPatchLimits;

/* Two fifths of the pond, from 6 × 6 up. */
int sdy_largest_patch(int size);
gboolean sdy_limits_are_kept(const SdyLayout *layout, const SdyPatchLimits *limits);
/* How much worse the move makes the pond look; negative when it improves it. */
int sdy_cost_in_looks(const SdyLayout *layout, const SdyMove *move, const SdyPatchLimits *limits);
