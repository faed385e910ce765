/* Making a pond with few patches or none, whose holes settle its ducks. */
#pragma once

#include "sdy-making-context.h"
#include "sdy-recipe.h"

/* One attempt. NULL when it fails. */
SdyPond *sdy_make_open_water(const SdyRecipe *recipe, SdyMakingContext *context);
