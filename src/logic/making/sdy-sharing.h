/* Sharing the planted ducks out among the patches. */
#pragma once

#include "sdy-effort.h"
#include "sdy-layout.h"

/* Lets each patch that is short of ducks reach out for one, until all have their number. That
 * starts the patches that are still to be painted. On failure the layout is left half done. */
gboolean sdy_share_ducks(SdyLayout *layout, SdyEffort *effort);
