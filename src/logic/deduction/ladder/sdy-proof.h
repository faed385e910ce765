/* A proof is a list of inferences, each resting on those before, that leads from a board to a goal:
 * some squares being settled, or else a contradiction, which comes last. */
#pragma once

#include "sdy-ladder-board.h"

/* Applies the inference and adds it to `proof`, as far as it holds on the board. Returns whether it
 * was a contradiction. */
gboolean extend_proof(Board *board, Inference inference, GArray *proof) PER_WIDTH(extend_proof);

/* The way to the nearest contradiction that some plain techniques reach, or NULL. */
GArray *find_dead_end(Board board, SdyTechniqueSet techniques) PER_WIDTH(find_dead_end);

/* In both, `goal` is the squares that the proof is to settle; with none it is to reach a
 * contradiction. This drops every inference that it can do without. */
void shorten_proof(const Board *start, Bits goal, GArray *proof) PER_WIDTH(shorten_proof);
/* Makes spare crosses of those that play no part, where each takes a look of its own to check. */
void trim_proof(const Board *start, Bits goal, GArray *proof) PER_WIDTH(trim_proof);
/* About how many frames it takes to tell, times ten. */
int proof_length(const GArray *proof) PER_WIDTH(proof_length);
