/* Counts a pond's solutions by search. */
#pragma once

#include "sdy-pond.h"

#include <gio/gio.h>

/* Budgets count steps, not time, so that answers agree on every machine. */
#define SDY_BUDGET_QUICK G_GUINT64_CONSTANT(20000)    /* about a tenth of a second at worst */
#define SDY_BUDGET_NORMAL G_GUINT64_CONSTANT(1000000) /* a few seconds at worst */
#define SDY_BUDGET_UNLIMITED G_MAXUINT64

typedef enum {
  SDY_VERDICT_UNFINISHED, /* unpainted squares, or the wrong number of patches */
  SDY_VERDICT_NONE,
  SDY_VERDICT_ONE,
  SDY_VERDICT_SEVERAL,
  SDY_VERDICT_UNKNOWN, /* out of budget, or cancelled */
} SdyVerdict;

typedef struct {
  guint64 limit; /* stop at this many solutions */
  guint64 budget;
  const SdySquareSet *ducks;   /* squares that must hold a duck, or NULL */
  const SdySquareSet *crosses; /* squares that must not, or NULL */
  GArray *solutions;           /* each solution is appended as an SdySquareSet, unless NULL */
} SdySolveOptions;

typedef struct {
  guint64 count;
  gboolean complete;  /* the limit was reached or the search was finished */
  guint64 steps;      /* the budget used */
  SdySquareSet first; /* the first solution, if there is one */
} SdySolveResult;

/* Takes any pond, and finds exactly the positions that the referee calls solved. Their order
 * depends on the pond and the marks alone, and the generator's seeds depend on it. */
SdySolveResult sdy_solve(const SdyPond *pond, const SdySolveOptions *options,
                         GCancellable *cancellable);
/* The verdict from a result that was asked for two solutions or more. */
SdyVerdict sdy_verdict_of(const SdyPond *pond, const SdySolveResult *result);
