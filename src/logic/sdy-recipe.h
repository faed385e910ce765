/* What the generator is asked for, and which of those ponds it can make. */
#pragma once

#include "sdy-shape.h"
#include "sdy-style.h"
#include "sdy-technique.h"

typedef struct {
  int size;
  int ducks;
  SdyDifficulty difficulty;
  guint64 seed;
  SdyStyle style;
  SdyKind kind;
} SdyRecipe;

/* Why a style cannot be had. */
typedef enum {
  SDY_MISFIT_NONE,
  SDY_MISFIT_NO_PATCHES, /* the pond is open water */
  SDY_MISFIT_TOO_SMALL,  /* to show the style */
  SDY_MISFIT_TOO_LARGE,  /* to be found in that style */
  SDY_MISFIT_GRADE,      /* the style cannot give it at that size */
  SDY_MISFIT_SMALL_PATCHES,
  SDY_MISFIT_SYMMETRY,
  SDY_MISFIT_NOT_BLANK,        /* the style takes a whole pond */
  SDY_MISFIT_NOTHING_TO_PAINT, /* the pond is finished, or a drawing */
} SdyMisfit;

/* Untranslated, as in "winding" and "head-start". SDY_STYLE_ANY has none. */
const char *sdy_style_get_keyword(SdyStyle style);
const char *sdy_kind_get_keyword(SdyKind kind);

/* Whether such ponds can be made. The seed plays no part. */
gboolean sdy_recipe_is_possible(const SdyRecipe *recipe);
/* What stands against the recipe's style, with that symmetry. */
SdyMisfit sdy_recipe_get_misfit(const SdyRecipe *recipe, SdySymmetry symmetry);
/* The recipe's style, or else the one that its seed chooses among those that fit. */
SdyStyle sdy_recipe_choose_style(const SdyRecipe *recipe, SdySymmetry symmetry);
/* The grade of level `index`, from 0, in a set of `count` that climbs evenly through the grades. */
SdyDifficulty sdy_climbing_grade(SdyDifficulty easiest, SdyDifficulty hardest, guint index,
                                 guint count);
