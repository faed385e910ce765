/* Chooses, of all that the techniques find, the steps that lead soonest to a duck.
 *
 * It reasons on, always with the easiest technique that finds anything, until a duck is placed.
 * Then it drops every step that this duck does not rest on. */
#pragma once

#include "sdy-ladder-board.h"
#include "sdy-step-query.h"

/* The SdySteps to the board's next duck, or to the query's square. A contradiction comes last.
 * Where the goal is too far to see they only lead towards it, and where logic stops there are none.
 * The board must have a notebook. */
GPtrArray *plan_steps(const Board *board, const SdyStepQuery *query) PER_WIDTH(plan_steps);
