/* Weighted linear least squares with a few unknowns. */
#pragma once

#include <glib.h>

enum {
  SDY_MAX_UNKNOWNS = 10,
};

/* Start from { .n_unknowns = N }. */
typedef struct {
  int n_unknowns;
  double normal[SDY_MAX_UNKNOWNS][SDY_MAX_UNKNOWNS + 1];
} SdyLeastSquares;

/* Asks that the unknowns, multiplied by `terms` and added up, come to `value`. */
void sdy_least_squares_add(SdyLeastSquares *self, const double *terms, double value, double weight);
/* Asks that one unknown be zero. */
void sdy_least_squares_damp(SdyLeastSquares *self, int unknown, double weight);
/* Uses `self` up. FALSE, with `unknowns` untouched, when the equations do not settle them. */
gboolean sdy_least_squares_solve(SdyLeastSquares *self, double *unknowns);
