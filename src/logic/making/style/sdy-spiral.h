/* The start of a pond in rings. */
#pragma once

#include "making/sdy-layout.h"

/* Cuts a spiral into patches between the solution's ducks, and records its walls. It has an arm for
 * each image of the layout's turn. The layout must be blank, but for a patch at its centre. */
void sdy_paint_spiral(SdyLayout *layout, SdyMakingContext *context);
