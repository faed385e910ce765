/* One pond as a picture file. */
#pragma once

#include "sdy-pond.h"

/* In both, `solution` may be NULL. They are safe on any thread. */
GBytes *sdy_picture_svg(const SdyPond *pond, const SdySquareSet *solution);
GBytes *sdy_picture_png(const SdyPond *pond, const SdySquareSet *solution);
