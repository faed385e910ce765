/* Ruling out all solutions but one with few repainted squares. */
#pragma once

#include "sdy-effort.h"
#include "sdy-layout.h"

/* Counts the layout's solutions up to `limit`; -1 when that is too much work. */
int sdy_count_solutions(const SdyLayout *layout, int limit, SdyEffort *effort);
/* Repaints squares of a solvable layout until one solution is left. Fails when it is stuck, or
 * would differ from `original` in more than `most_changes` squares. */
gboolean sdy_remove_rivals(SdyLayout *layout, const SdyLayout *original, int most_changes,
                           SdyEffort *effort);
