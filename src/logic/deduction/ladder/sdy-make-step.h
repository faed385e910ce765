/* Turns inferences into steps, with all that the window draws. */
#pragma once

#include "sdy-ladder-board.h"

/* The SdySteps that tell a proof from the board on. `with_run` lets a last square bring the run of
 * last squares that follows it. */
GPtrArray *make_steps(Board board, const GArray *proof, gboolean with_run) PER_WIDTH(make_steps);
/* One step for a proof that ends in a contradiction, with the technique of that. */
SdyStep *make_dead_end_step(const Board *board, const GArray *proof) PER_WIDTH(make_dead_end_step);
