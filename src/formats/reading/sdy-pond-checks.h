/* From rows of symbols to a pond, with the checks that level files and letter grids share. */
#pragma once

#include "sdy-pond.h"

gboolean sdy_check_size(gint64 size, GError **error);
/* Checks the size too. */
gboolean sdy_check_square(int columns, int rows, GError **error);
gboolean sdy_check_ducks(gint64 ducks, GError **error);
gboolean sdy_check_patch_count(int count, GError **error);
gboolean sdy_check_row_length(int row, gsize length, int size, GError **error);

/* Whether taking each letter's two cases as one is what brings the patches down to the size. */
gboolean sdy_pond_has_stray_case(const SdyPond *pond);
/* If so, replaces the pond with one in which each letter has its more common case. Readers do this
 * to every pond but a draft's. */
void sdy_fold_stray_case(SdyPond **pond);
