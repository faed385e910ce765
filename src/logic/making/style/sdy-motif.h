/* The start of a pond that repeats one small shape. */
#pragma once

#include "making/sdy-layout.h"

/* Paints and locks copies of a shape, each around a patch's worth of the solution's ducks. Fails
 * when too few fit. */
gboolean sdy_place_motifs(SdyLayout *layout, SdyMakingContext *context);
/* Names the two largest patches of a painted layout as those that flow around the rest. */
void sdy_choose_large_patches(SdyLayout *layout);
