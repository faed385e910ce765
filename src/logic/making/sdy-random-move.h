/* Choosing the next move of a border. */
#pragma once

#include "sdy-layout.h"

/* Where the layout keeps its areas, plans to return as many squares as the move takes. */
gboolean sdy_balance_move(SdyMakingContext *context, const SdyLayout *layout, SdyMove *move);
/* Plans a random cut from one of `squares`. Unless `deep`, it moves a border by one square. */
gboolean sdy_random_move(SdyMakingContext *context, const SdyLayout *layout,
                         const SdySquareSet *squares, gboolean deep, SdyMove *move);
