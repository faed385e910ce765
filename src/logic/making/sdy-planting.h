/* Choosing the solution that a pond is built around. */
#pragma once

#include "sdy-effort.h"
#include "sdy-layout.h"

/* Whether it is proved that no placing of ducks suits the locked patches. */
gboolean sdy_locks_leave_no_room(const SdyLayout *layout, SdyEffort *effort);
/* Plants random ducks that suit all rows, columns and locked patches, and as many of the other
 * painted patches as they can. */
gboolean sdy_plant_ducks(SdyLayout *layout, SdyEffort *effort);
