/* Painting the unpainted squares. */
#pragma once

#include "sdy-layout.h"
#include "sdy-making-context.h"

/* Links the pieces of each unlocked patch by shortest paths over unpainted squares, where it can.
 */
void sdy_join_pieces(SdyLayout *layout, SdyMakingContext *context);
/* The unpainted squares that no patch can grow into. */
SdySquareSet sdy_find_pockets(const SdyLayout *layout);
/* Starts each patch that is still empty on an unpainted square, first in the pockets. Fails when
 * there are too few squares or too many pockets. */
gboolean sdy_start_empty_patches(SdyLayout *layout, SdyMakingContext *context);
/* Grows the patches a straight stretch at a time, some faster than others, until all is painted. A
 * patch of `largest` squares grows only where no other can. Fails when a pocket is out of reach. */
gboolean sdy_grow_patches(SdyLayout *layout, int largest, SdyMakingContext *context);
