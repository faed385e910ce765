/* Which squares hold a duck in all of a pond's solutions, in some, or in none, without listing the
 * solutions. */
#pragma once

#include "sdy-solver.h"

/* A square in none of these sets is proved to be empty in every solution. */
typedef struct {
  SdySquareSet common;    /* proved to hold a duck in every solution */
  SdySquareSet differing; /* holds a duck in some solutions only */
  SdySquareSet undecided; /* the budget ran out before either was shown */
} SdySurvey;

/* `known` has at least one solution, as SdySquareSets, and `is_all` says that there are no others.
 * Otherwise the solver is asked about each square on which they agree, within one shared budget. */
SdySurvey sdy_survey_solutions(const SdyPond *pond, const GArray *known, gboolean is_all,
                               guint64 budget, GCancellable *cancellable);
