/* A table with a cell for each square that is no plain letter grid: its columns are labelled, and
 * perhaps its rows, or its cells are words such as colours. */
#pragma once

#include "sdy-block.h"
#include "sdy-lines.h"

/* Returns how many lines make such a pond, from `start` lines ahead, or 0. It takes none. */
int sdy_square_table_read(SdyLines *lines, int start, SdyBlock *block);
/* Whether the line has the cells to be one more row, and so is no title. */
gboolean sdy_square_table_could_hold(const SdyLine *line, int size);
