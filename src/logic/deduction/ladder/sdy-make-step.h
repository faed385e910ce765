/* Turns inferences into steps, with all that the window highlights. */
#pragma once

#include "sdy-ladder-board.h"

SdyStep *make_step(const Board *board, const Inference *inference) PER_WIDTH(make_step);
/* The proof starts from the board with the supposed duck added. */
SdyStep *make_what_if_step(const Board *board, const Inference *what_if, const GArray *proof)
    PER_WIDTH(make_what_if_step);
SdyStep *make_no_solution_step(const Board *board, const GArray *proof)
    PER_WIDTH(make_no_solution_step);
