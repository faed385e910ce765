/* Ruling out all solutions but one with few repainted squares. */
#pragma once

#include "sdy-layout.h"
#include "sdy-making-context.h"

/* Counts the layout's solutions up to `limit`; -1 when that is too much work. */
int sdy_count_solutions(const SdyLayout *layout, int limit, SdyMakingContext *context);
/* Repaints squares of a solvable layout until one solution is left. Fails when it is stuck, or
 * would differ from `original` in more than `most_changes` squares. */
gboolean sdy_remove_extra_solutions(SdyLayout *layout, const SdyLayout *original, int most_changes,
                                    SdyMakingContext *context);
