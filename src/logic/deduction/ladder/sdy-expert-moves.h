/* The choice among moves that are hard to find, by what each costs and what follows from it. */
#pragma once

#include "sdy-ladder-board.h"

/* Both add inferences to the list, in the order to apply them. Those of notes are the best few
 * moves, each after the notes that it needs. */
void choose_moves_with_notes(const Board *board, GArray *inferences)
    PER_WIDTH(choose_moves_with_notes);
/* `proofs` takes the what-if's proof. */
void choose_what_if(const Board *board, GArray *inferences, GPtrArray *proofs)
    PER_WIDTH(choose_what_if);
