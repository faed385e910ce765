/* Colouring the patches that a drawing was cut into. */
#pragma once

#include "sdy-colours.h"
#include "sdy-pond.h"

/* Gives each patch its own shade of its area's colour. An area's largest patch keeps that colour.
 */
SdyPatchColours sdy_shade_patches(const SdyPond *pond, const SdyPond *drawing,
                                  const SdyPatchColours *colours);
