/* Whether the lines ahead are a grid, its title or a pond on one line. Those around them decide. */
#pragma once

#include "sdy-lines.h"

/* Whether a grid of exactly as many rows as columns begins `start` lines ahead. */
gboolean sdy_lines_start_grid(SdyLines *self, int start);
/* The same for a grid with its answer beside it, which is half as high as it is wide. */
gboolean sdy_lines_start_grid_and_answer(SdyLines *self, int start);
/* These two need such a grid ahead. “Pond” over three rows of capitals, or under them, is a word
 * beside a grid that lacks a row, and no part of a 4 × 4 pond. */
gboolean sdy_lines_start_with_word(SdyLines *self);
gboolean sdy_lines_end_with_word(SdyLines *self);
/* Whether the line ahead is a title, because a grid follows it. */
gboolean sdy_lines_start_with_title(SdyLines *self);
/* Whether the line `start` lines ahead is a whole pond. */
gboolean sdy_lines_start_one_line_pond(SdyLines *self, int start, gboolean titled);

/* Whether `line` has a character that the lines from `first` to `last` lack. */
gboolean sdy_line_has_other_symbols(SdySpan line, SdySpan first, SdySpan last);
/* Whether it is a row with a separator between its symbols. */
gboolean sdy_line_has_cells(const SdyLine *line);
