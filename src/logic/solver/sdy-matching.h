/* Reasoning by counting. Every duck joins a line to a patch, and a row to a column, so the needs
 * of the one kind of unit must be matched by those of the other. This sees at once what takes a
 * search exponential time, such as twelve patches confined to eleven rows. */
#pragma once

#include "sdy-search-board.h"

/* Closes squares that no matching uses. At a dead end it returns FALSE and names a line that could
 * not be served. */
gboolean sdy_matching_prune(SdySearchBoard *board, SdyUnit *failed);
