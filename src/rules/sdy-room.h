/* Whether ducks still fit: what a player sees at a glance, with no reasoning. */
#pragma once

#include "sdy-pond.h"
#include "sdy-position.h"

/* Whether that many ducks can sit on the squares without touching. */
gboolean sdy_has_room_for(const SdySquareSet *squares, int ducks);
/* The squares with no mark, given or made, that are not holes and that no duck rules out. */
SdySquareSet sdy_open_squares(const SdyPond *pond, const SdyPosition *position);
/* An SdyUnit for each that has no room left for the ducks that it lacks: rows, columns, patches. */
GArray *sdy_units_without_room(const SdyPond *pond, const SdyPosition *position);

/* The pond with only the patches that are finished as drawn: those with room for their ducks. When
 * those would hold all the pond's ducks with squares still unpainted, only those of them
 * that are in `locked`, which may be NULL. */
SdyPond *sdy_pond_as_drawn(const SdyPond *pond, const char *locked);
