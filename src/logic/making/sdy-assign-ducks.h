/* Giving each patch its number of the solution's ducks. */
#pragma once

#include "sdy-layout.h"
#include "sdy-making-context.h"

/* Extends each patch that is short of ducks to another one, until all have their number. That
 * starts the patches that are still to be painted. On failure the layout is left half done. */
gboolean sdy_assign_ducks(SdyLayout *layout, SdyMakingContext *context);
