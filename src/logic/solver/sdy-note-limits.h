/* Holds a search to the notes of its options. */
#pragma once

#include "sdy-search-board.h"

/* Closes the rest of a note that has its most ducks, and fills one that needs all its open squares.
 * At a dead end it returns FALSE and blames the note's lines. */
gboolean sdy_note_limits_apply(const SdySolveOptions *options, SdySearchBoard *board);
