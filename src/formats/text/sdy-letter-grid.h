/* The letter grid: rows of symbols under a title. */
#pragma once

#include "sdy-cells.h"
#include "sdy-level.h"

typedef struct {
  int count; /* may be more than `rows` holds */
  SdySpan rows[SDY_MAX_SIZE];
} SdyRows;

void sdy_rows_add(SdyRows *rows, SdySpan row);
/* Whether the rows read like a list of words or a path: small letters of many kinds, seldom two
 * alike side by side. */
gboolean sdy_rows_are_words(const SdyRows *rows);
/* Splits rows that are joined by "/" or each in brackets. FALSE for any other line. */
gboolean sdy_rows_split(SdyRows *rows, SdySpan line);

/* Both give a pond with one duck. */
SdyPond *sdy_letter_grid_read_rows(const SdyRows *rows, GError **error);
SdyPond *sdy_letter_grid_read_cells(const SdyCells *cells, GError **error);
/* The size of a pond with this many squares, or 0. */
int sdy_size_for_squares(int squares);

char *sdy_letter_grid_write(SdyLevel *level);
