/* What the stages of one call to generate, finish or repair share: random numbers, a budget of
 * work, and the techniques that count as logic.
 *
 * Numbers are integers only, and work is counted rather than timed, so that a seed gives the same
 * pond on every machine. GRand would not do: an environment variable changes its sequence. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-solver.h"

/* No pond is made that needs a what-if, unless one is asked for. Leftovers are left out too, since
 * with them the search for notes goes deep, and takes ten times as long to give up. */
#define SDY_TECHNIQUES_FOR_MAKING SDY_TECHNIQUES_UP_TO(SDY_TECHNIQUE_COMPOSITE)

enum {
  SDY_N_ENDGAMES = 16
};

/* What the expert techniques made of the part of a pond that the others left. */
typedef struct {
  guint64 key;
  SdyDeduction deduction;
} SdyEndgame;

typedef struct {
  guint64 random;
  gint64 work_left; /* a unit is of the order of a microsecond */
  SdyTechniqueSet techniques;
  GCancellable *cancellable;
  SdyEndgame endgames[SDY_N_ENDGAMES]; /* most moves leave that part as it was */
} SdyMakingContext;

/* Recipes that share a seed must not share their random numbers, or their ponds would be alike. So
 * `kind` is a number that stands for the rest of the recipe. */
static inline guint64
sdy_first_random_state(guint64 seed, guint64 kind)
{
  return seed + kind * G_GUINT64_CONSTANT(0xd1342543de82ef95);
}

/* A number from 0 to bound - 1. Take only one in an expression: C leaves the order open. */
int sdy_random_below(SdyMakingContext *context, int bound);
/* The numbers from 0 to count - 1, shuffled. */
void sdy_random_permutation(SdyMakingContext *context, int *shuffled, int count);
/* The set must not be empty. */
SdySquare sdy_random_square(SdyMakingContext *context, const SdySquareSet *squares);

/* Whether there is work left and nobody has cancelled. */
gboolean sdy_making_can_go_on(const SdyMakingContext *context);

/* sdy_solve(), and sdy_deduce() with the context's techniques up to a grade, charged to the budget.
 * The expert techniques are tried only on a pond with one solution. */
SdySolveResult sdy_making_solve(SdyMakingContext *context, const SdyPond *pond,
                                const SdySolveOptions *options);
SdyDeduction sdy_making_deduce(SdyMakingContext *context, const SdyPond *pond,
                               SdyDifficulty ceiling);
