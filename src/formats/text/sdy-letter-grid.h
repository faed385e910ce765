/* The letter grid: rows of symbols under a title. */
#pragma once

#include "sdy-block.h"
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

/* An answer beside the pond is left out. */
gboolean sdy_letter_grid_read_rows(const SdyRows *rows, SdyBlock *block, GError **error);
gboolean sdy_letter_grid_read_line(SdySpan line, SdyBlock *block, GError **error);
/* A value that holds nothing but a grid: on several lines, with "/" between rows, or in one run. */
gboolean sdy_letter_grid_read_text(SdySpan text, SdyBlock *block, GError **error);

char *sdy_letter_grid_write(SdyLevel *level);
