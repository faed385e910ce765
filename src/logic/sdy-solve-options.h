/* What sdy_solve() is asked, and what it answers. */
#pragma once

#include "sdy-count.h"

/* Budgets count steps, not time, so that answers agree on every machine. */
#define SDY_BUDGET_QUICK G_GUINT64_CONSTANT(20000)    /* about a tenth of a second at worst */
#define SDY_BUDGET_NORMAL G_GUINT64_CONSTANT(1000000) /* a few seconds at worst */
#define SDY_BUDGET_UNLIMITED G_MAXUINT64

typedef struct {
  guint64 limit; /* stop at this many solutions */
  guint64 budget;
  const SdySquareSet *ducks;   /* squares that must hold a duck, or NULL */
  const SdySquareSet *crosses; /* squares that must not, or NULL */
  GArray *solutions;           /* each solution is appended as an SdySquareSet, unless NULL */
  const SdyCount *notes;       /* more counts that a solution must meet, on any squares */
  int n_notes;
} SdySolveOptions;

typedef struct {
  guint64 count;
  gboolean complete;  /* the limit was reached or the search was finished */
  guint64 steps;      /* the budget used */
  SdySquareSet first; /* the first solution, if there is one */
} SdySolveResult;
