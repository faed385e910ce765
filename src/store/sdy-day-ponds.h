/* Which pond belongs to a date. A day has one with one duck to a unit, and one with two. */
#pragma once

#include "sdy-generator.h"

/* The size and grade, which climb from Monday to Sunday. */
SdyRecipe sdy_day_get_recipe(const GDate *date, int ducks);
/* The days that players of earlier releases could have met are built in, and any other is
 * generated, so this is for another thread. NULL if cancelled. */
SdyPond *sdy_day_dup_pond(const GDate *date, int ducks, GCancellable *cancellable);
