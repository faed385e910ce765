/* Units and squares spelled out, for a screen reader and the terminal. Rows and columns count as
 * sdy-numbering.h says. */
#pragma once

#include "sdy-step.h"

/* `first` may be empty. */
char *sdy_join_sentences(const char *first, const char *second);
/* "A, B and C". */
char *sdy_join_list(const GPtrArray *items);
char *sdy_list_squares(const SdySquareSet *set);
/* "row 3", or "column 1 and patches A and C". */
char *sdy_name_units(const SdyPond *pond, SdyUnits units);
