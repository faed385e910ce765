/* Finding the patches that are to blame when ducks do not fit. */
#pragma once

#include "sdy-pond.h"

#include <gio/gio.h>

/* Whether it is proved that no placing of ducks suits the rows, columns and painted patches. If so,
 * `trouble` has the squares of some patches that are enough for that, and of which none is spare.
 * If no patch is needed, it has the holes and givens. */
gboolean sdy_find_conflict(const SdyPond *pond, GCancellable *cancellable, SdySquareSet *trouble);
