/* Which pond belongs to a date. A day has one with one duck to a unit, and one with two. A week has
 * one more. */
#pragma once

#include "sdy-generator.h"

/* The size and grade, which climb from Monday to Sunday. */
SdyRecipe sdy_day_get_recipe(const GDate *date, int ducks);
/* One for all the days from Monday to Sunday: a giant, or a pond of another kind than the classic.
 */
SdyRecipe sdy_week_get_recipe(const GDate *date);
/* For another thread. NULL if cancelled. */
SdyPond *sdy_week_dup_pond(const GDate *date, GCancellable *cancellable);
/* The days that players of earlier releases could have met are built in, and any other is
 * generated, so this is for another thread. NULL if cancelled. */
SdyPond *sdy_day_dup_pond(const GDate *date, int ducks, GCancellable *cancellable);
