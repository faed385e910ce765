/* A proof is a list of inferences that leads from a board to a contradiction, which comes last. It
 * shows why a supposition fails, or why a pond has no solution. */
#pragma once

#include "sdy-ladder-board.h"

/* The easiest contradiction that `techniques` see on the board as it is, or NULL. It lies in
 * `inferences`. */
const Inference *find_contradiction(const Board *board, SdyTechniqueSet techniques,
                                    GArray *inferences) PER_WIDTH(find_contradiction);
/* NULL if there is none. `techniques` may only be some that a what-if may use. */
GArray *find_proof(Board board, SdyTechniqueSet techniques) PER_WIDTH(find_proof);
/* Drops every inference that the contradiction can be reached without. */
void shorten_proof(const Board *start, GArray **proof) PER_WIDTH(shorten_proof);
/* Drops the crosses that play no part, from the inferences whose sentences list them. */
void trim_proof(const Board *start, GArray **proof) PER_WIDTH(trim_proof);
/* How much there is to read. A forced duck or a plain dead end counts 2, and the rest more. */
int proof_length(const GArray *proof) PER_WIDTH(proof_length);
