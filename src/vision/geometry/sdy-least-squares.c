#include "sdy-least-squares.h"

void
sdy_least_squares_add(SdyLeastSquares *self, const double *terms, double value, double weight)
{
  const int n = self->n_unknowns;

  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      self->normal[i][j] += weight * terms[i] * terms[j];
    self->normal[i][n] += weight * terms[i] * value;
  }
}

void
sdy_least_squares_damp(SdyLeastSquares *self, int unknown, double weight)
{
  self->normal[unknown][unknown] += weight;
}

/* Normal equations are symmetric and positive, so elimination needs no pivoting. */
gboolean
sdy_least_squares_solve(SdyLeastSquares *self, double *unknowns)
{
  const int n = self->n_unknowns;

  for (int pivot = 0; pivot < n; pivot++) {
    if (!(self->normal[pivot][pivot] > 1e-9))
      return FALSE;
    for (int i = 0; i < n; i++) {
      const double factor = self->normal[i][pivot] / self->normal[pivot][pivot];

      for (int j = pivot; i != pivot && j <= n; j++)
        self->normal[i][j] -= factor * self->normal[pivot][j];
    }
  }
  for (int i = 0; i < n; i++)
    unknowns[i] = self->normal[i][n] / self->normal[i][i];
  return TRUE;
}
