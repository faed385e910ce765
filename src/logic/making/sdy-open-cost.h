/* How much logic leaves open in a pond, as a cost for border moves to lower. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-layout.h"

/* About 64 log2(1 + open), for a patch with this many open squares. Being concave, it rewards
 * narrowing down a patch that is nearly decided, which is where logic finds its next step. */
static inline int
sdy_open_cost_of_patch(int open)
{
  const int whole = (int) g_bit_storage(open + 1) - 1;

  return 64 * whole + ((64 * (open + 1)) >> whole) - 64;
}

static inline int
sdy_open_cost(const SdyLayout *layout, const SdyDeduction *deduction)
{
  int cost = 0;

  for (int patch = 0; patch < layout->n_patches; patch++)
    cost += sdy_open_cost_of_patch(
        sdy_area_count_common(&layout->patches[patch], &deduction->open, layout->size));
  return cost;
}
