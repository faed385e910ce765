/* What one job of making may draw on: its random numbers and its budget of work.
 *
 * Both are integers only, and work is counted rather than timed, so that a seed gives the same
 * pond on every machine. GRand would not do: an environment variable changes its sequence. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-repair.h"
#include "sdy-solver.h"

typedef struct {
  guint64 random;
  gint64 work_left;           /* a unit is of the order of a microsecond */
  SdyTechniqueSet techniques; /* a released set, since what a seed gives depends on it */
  GCancellable *cancellable;
} SdyEffort;

/* A number from 0 to bound - 1. Draw only once in an expression: C leaves the order open. */
int sdy_draw(SdyEffort *effort, int bound);
void sdy_draw_order(SdyEffort *effort, int *order, int count);
/* The set must not be empty. */
SdySquare sdy_draw_square(SdyEffort *effort, const SdySquareSet *squares);

/* Whether there is work left and nobody has cancelled. */
gboolean sdy_effort_lasts(const SdyEffort *effort);
/* Why a repair that found nothing stopped. */
SdyRepairOutcome sdy_effort_get_failure(const SdyEffort *effort);

/* sdy_solve and sdy_deduce, charged to the budget. */
SdySolveResult sdy_effort_solve(SdyEffort *effort, const SdyPond *pond,
                                const SdySolveOptions *options);
SdyDeduction sdy_effort_deduce(SdyEffort *effort, const SdyPond *pond, SdyDifficulty ceiling);
