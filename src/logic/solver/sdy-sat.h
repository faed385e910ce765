/* A small clause-learning satisfiability solver that lists every model once. Beside clauses it
 * takes "at most n of these" as it is. It knows nothing of ponds, and uses whole numbers only, so
 * it takes the same path on every machine. */
#pragma once

#include "sdy-sat-literal.h"
#include "sdy-solve-state.h"

typedef struct SdySat SdySat;

SdySat *sdy_sat_new(void);
void sdy_sat_free(SdySat *sat);

/* A new variable. A decision on it tries the returned literal first. */
SdyLit sdy_sat_add_variable(SdySat *sat);
/* The literals of one constraint have distinct variables, but any may be a constant. */
void sdy_sat_add_clause(SdySat *sat, const SdyLit *lits, int count);
void sdy_sat_add_at_most(SdySat *sat, const SdyLit *lits, int count, int most);

typedef enum {
  SDY_SAT_MODEL,
  SDY_SAT_EXHAUSTED,
  SDY_SAT_PAUSED, /* the turn or the budget is over; a later call goes on from here */
} SdySatOutcome;

/* Looks for a model not found before. Nothing can be added after the first call. */
SdySatOutcome sdy_sat_next_model(SdySat *sat, SdySolveState *state);
gboolean sdy_sat_is_true(const SdySat *sat, SdyLit lit);
