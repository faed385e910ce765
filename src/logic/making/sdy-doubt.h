/* How far logic is from finishing a pond, as a number to steer by. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-layout.h"

/* About 64 log2(1 + open), for a patch with this many open squares. Being concave, it rewards
 * narrowing down a patch that is nearly decided, which is where logic gets its next foothold. */
static inline int
sdy_doubt_of(int open)
{
  const int whole = (int) g_bit_storage(open + 1) - 1;

  return 64 * whole + ((64 * (open + 1)) >> whole) - 64;
}

static inline int
sdy_measure_doubt(const SdyLayout *layout, const SdyDeduction *deduction)
{
  int doubt = 0;

  for (int patch = 0; patch < layout->size; patch++)
    doubt += sdy_doubt_of(
        sdy_area_count_common(&layout->patches[patch], &deduction->open, layout->size));
  return doubt;
}
