/* Painting the unpainted squares. */
#pragma once

#include "sdy-effort.h"
#include "sdy-layout.h"

/* Links the pieces of each unlocked patch by shortest ways over unpainted squares, where it can. */
void sdy_join_pieces(SdyLayout *layout, SdyEffort *effort);
/* Starts each patch that is still empty on an unpainted square, first in the pockets that no other
 * patch can grow into. Fails when there are too few squares or too many pockets. */
gboolean sdy_scatter_seeds(SdyLayout *layout, SdyEffort *effort);
/* Grows the patches a straight stretch at a time, each at its own pace, until all is painted. A
 * patch of `largest` squares grows only where no other can. Fails when a pocket is out of reach. */
gboolean sdy_grow_patches(SdyLayout *layout, int largest, SdyEffort *effort);
