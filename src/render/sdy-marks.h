/* What is drawn on top of one square. Nothing here reaches outside that square. */
#pragma once

#include "sdy-ground.h"

/* In the square from (0, 0) to (side, side). `letter` is '\0' for none. */
void sdy_paint_marks(cairo_t *cr, const SdySquareLook *look, char letter, SdyTheme theme,
                     double side);
/* A square's duck alone, where sdy_paint_marks puts it. */
void sdy_paint_duck_in_square(cairo_t *cr, SdyDuck duck, double side);
SdyPlumage sdy_get_plumage(SdyInk ink, SdyTheme theme);
