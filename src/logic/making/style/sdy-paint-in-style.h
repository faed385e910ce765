/* Painting a layout around its solution, in its style. */
#pragma once

#include "making/sdy-layout.h"

/* Whether the style starts its patches from the solution, so that they may not be grown before. */
static inline gboolean
sdy_style_needs_ducks_first(SdyStyle style)
{
  return style >= SDY_STYLE_RINGS;
}

/* Paints every square, and gives every patch its ducks. On failure the layout is left half done. */
gboolean sdy_paint_in_style(SdyLayout *layout, SdyMakingContext *context);
