/* Reasoning with notes. The search derives facts in rounds until one settles a square, as a strong
 * solver pencils them in. docs/solving.md has its rules. */
#pragma once

#include "sdy-note-rules.h"

/* The Moves of the first round that has any, the cheapest first. `facts` is for the same board, and
 * gains the notes that they rest on. */
GArray *search_with_notes(const Board *board, Facts *facts) PER_WIDTH(search_with_notes);
/* Puts the cheapest Move first. */
void sort_by_effort(GArray *moves) PER_WIDTH(sort_by_effort);
/* Reports what follows from the notes on the board in one step of the easier techniques. */
void find_from_notes(Board *board) PER_WIDTH(find_from_notes);
