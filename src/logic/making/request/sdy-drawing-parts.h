/* The parts of a drawing that each need a patch of their own, and the shades that the patches get.
 *
 * A part is at first one piece of a colour area. Where the pieces cannot all have their ducks, as
 * with two eyes in one row, those of one colour are joined, and then share a patch. */
#pragma once

#include "making/sdy-layout.h"
#include "sdy-colours.h"

typedef struct {
  char symbol;
  SdySquareSet squares;
  SdySquareSet body; /* its largest piece, the only one that may be cut */
} SdyDrawingPart;

/* An SdyDrawingPart for each piece of each area, the unpainted one included. */
GArray *sdy_drawing_parts_new(const SdyPond *drawing);
/* Joins parts until nothing plainly stops them all from having their ducks. If that fails, it
 * returns FALSE, and `trouble` has the parts at fault. */
gboolean sdy_join_conflicting_parts(GArray *parts, const SdyPond *drawing,
                                    SdyMakingContext *context, SdySquareSet *trouble);
/* Joins the smallest part that has a square in `among` to another of its colour, if any has one. */
gboolean sdy_join_smallest_part(GArray *parts, const SdySquareSet *among);
/* Starts an empty patch on each part that is in several pieces. */
void sdy_start_joined_parts(SdyLayout *layout, const GArray *parts, SdyMakingContext *context);
/* Whether any part is in several pieces. */
gboolean sdy_any_part_is_joined(const GArray *parts);
/* Sets the solution of an unpainted layout to one that gives each part at least one patch's ducks.
 */
gboolean sdy_choose_solution_for_parts(SdyLayout *layout, const GArray *parts,
                                       SdyMakingContext *context);

/* Gives each patch its own shade of its area's colour. An area's largest patch keeps that colour.
 */
SdyPatchColours sdy_shade_patches(const SdyPond *pond, const SdyPond *drawing,
                                  const SdyPatchColours *colours);
