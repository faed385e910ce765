/* The colours that a level's maker chose for its patches. */
#pragma once

#include "sdy-square.h"

typedef guint32 SdyRgb; /* 0xRRGGBB */

/* A colour or none for each patch letter. It is copied by assignment, and { 0 } is empty. */
typedef struct {
  guint32 slots[SDY_MAX_PATCHES]; /* private */
} SdyPatchColours;

/* FALSE when `symbol` has no colour, as an unpainted square never has. `rgb` may be NULL. */
gboolean sdy_patch_colours_get(const SdyPatchColours *colours, char symbol, SdyRgb *rgb);
/* In both, `symbol` is an ASCII letter or digit. */
void sdy_patch_colours_set(SdyPatchColours *colours, char symbol, SdyRgb rgb);
void sdy_patch_colours_unset(SdyPatchColours *colours, char symbol);

gboolean sdy_patch_colours_is_empty(const SdyPatchColours *colours);
gboolean sdy_patch_colours_equal(const SdyPatchColours *a, const SdyPatchColours *b);
