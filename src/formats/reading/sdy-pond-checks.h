/* From rows of symbols to a pond, with the checks that level files and letter grids share. */
#pragma once

#include "sdy-pond.h"

gboolean sdy_check_size(gint64 size, GError **error);
gboolean sdy_check_ducks(gint64 ducks, GError **error);
gboolean sdy_check_patch_count(int count, GError **error);
gboolean sdy_check_row_length(int row, gsize length, int size, GError **error);

/* Like sdy_pond_new(), but first folds stray letters of the other case into their patches when
 * that brings the patches down to `size`. */
SdyPond *sdy_pond_from_typed(int size, int ducks, char *symbols);
