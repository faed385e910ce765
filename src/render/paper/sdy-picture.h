/* One pond as a picture file. */
#pragma once

#include "sdy-figure.h"

/* Both are safe on any thread. */
GBytes *sdy_picture_svg(const SdyFigure *figure);
GBytes *sdy_picture_png(const SdyFigure *figure);
