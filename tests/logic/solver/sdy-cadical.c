#include "sdy-cadical.h"

#include "sdy-bench.h"

#include <ccadical.h>

enum {
  MAX_PAIRWISE = 30,
  SATISFIABLE = 10,
  UNSATISFIABLE = 20,
  POLLS_PER_CLOCK = 256
};

typedef struct {
  CCaDiCaL *solver;
  int n_variables;
  double deadline;
  guint polls;
} Formula;

/* A clause of up to three literals; 0 stands for none. */
static void
add_clause(Formula *formula, int a, int b, int c)
{
  ccadical_add(formula->solver, a);
  if (b != 0)
    ccadical_add(formula->solver, b);
  if (c != 0)
    ccadical_add(formula->solver, c);
  ccadical_add(formula->solver, 0);
}

static void
add_pairwise(Formula *formula, const int *lits, int count)
{
  for (int i = 0; i < count; i++)
    ccadical_add(formula->solver, lits[i]);
  ccadical_add(formula->solver, 0);
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < i; j++)
      add_clause(formula, -lits[i], -lits[j], 0);
  }
}

/* A sequential counter: register j of a stage says that more than j literals so far are true. */
static void
add_counter(Formula *formula, const int *lits, int count, int total)
{
  int before = formula->n_variables + 1;

  formula->n_variables += total;
  for (int j = 0; j < total; j++)
    add_clause(formula, -(before + j), 0, 0);
  for (int i = 0; i < count; i++, before += total) {
    const int after = before + total;

    formula->n_variables += total;
    for (int j = 0; j < total; j++) {
      add_clause(formula, -(before + j), after + j, 0);
      add_clause(formula, -lits[i], after + j, j > 0 ? -(before + j - 1) : 0);
      add_clause(formula, -(after + j), before + j, lits[i]);
      if (j > 0)
        add_clause(formula, -(after + j), before + j - 1, 0);
    }
    add_clause(formula, -lits[i], -(before + total - 1), 0);
  }
  add_clause(formula, before + total - 1, 0, 0);
}

static void
add_count(Formula *formula, const SdyCount *unit, int size)
{
  int lits[SDY_MAX_SQUARES];
  int count = 0;

  SDY_FOR_EACH_IN_SET (square, &unit->squares)
    lits[count++] = 1 + sdy_square_index(square, size);
  if (unit->least == 1 && count <= MAX_PAIRWISE)
    add_pairwise(formula, lits, count);
  else
    add_counter(formula, lits, count, unit->least);
}

static void
add_units(Formula *formula, const SdyPond *pond)
{
  SdyUnitCounts units;

  sdy_pond_get_counts(pond, &units);
  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    for (int i = 0; i < units.n_units[kind]; i++)
      add_count(formula, &units.counts[kind][i], sdy_pond_get_size(pond));
  }
}

static void
add_holes_and_givens(Formula *formula, const SdyPond *pond)
{
  const SdyGivens *givens = sdy_pond_get_givens(pond);
  const int size = sdy_pond_get_size(pond);

  SDY_FOR_EACH_SQUARE (square, size) {
    const int lit = 1 + sdy_square_index(square, size);

    if (sdy_set_has(&givens->ducks, square))
      add_clause(formula, lit, 0, 0);
    else if (sdy_set_has(&givens->crosses, square) || sdy_pond_get_symbol(pond, square) == SDY_HOLE)
      add_clause(formula, -lit, 0, 0);
  }
}

static void
add_touching(Formula *formula, const SdyPond *pond)
{
  static const SdySquare offsets[] = { { 1, -1 }, { 1, 1 }, { 0, 1 }, { 1, 0 } };
  const int size = sdy_pond_get_size(pond);
  /* With one duck, the rows and columns already keep ducks from sharing a side. */
  const int n_offsets = sdy_pond_get_ducks(pond) == 1 ? 2 : 4;

  SDY_FOR_EACH_SQUARE (square, size) {
    for (int i = 0; i < n_offsets; i++) {
      const SdySquare near = { square.row + offsets[i].row, square.col + offsets[i].col };

      if (sdy_square_is_inside(near, size))
        add_clause(formula, -1 - sdy_square_index(square, size), -1 - sdy_square_index(near, size),
                   0);
    }
  }
}

static void
block_answer(Formula *formula, int n_squares)
{
  int ducks[SDY_MAX_SQUARES];
  int count = 0;

  for (int lit = 1; lit <= n_squares; lit++) {
    if (ccadical_val(formula->solver, lit) > 0)
      ducks[count++] = lit;
  }
  for (int i = 0; i < count; i++)
    ccadical_add(formula->solver, -ducks[i]);
  ccadical_add(formula->solver, 0);
}

/* Reading the clock is a system call, so it is done too seldom to count against CaDiCaL. */
static int
is_overdue(void *data)
{
  Formula *formula = data;

  return ++formula->polls % POLLS_PER_CLOCK == 0 && sdy_bench_cpu_time() > formula->deadline;
}

int
sdy_cadical_count(const SdyPond *pond, double patience)
{
  const int n_squares = sdy_pond_get_size(pond) * sdy_pond_get_size(pond);
  Formula formula = { ccadical_init(), n_squares, sdy_bench_cpu_time() + patience };
  int count = 0;
  int status;

  ccadical_set_option(formula.solver, "quiet", 1);
  ccadical_set_terminate(formula.solver, &formula, is_overdue);
  add_units(&formula, pond);
  add_holes_and_givens(&formula, pond);
  add_touching(&formula, pond);
  while ((status = ccadical_solve(formula.solver)) == SATISFIABLE && ++count < 2)
    block_answer(&formula, n_squares);
  ccadical_release(formula.solver);
  return status == SATISFIABLE || status == UNSATISFIABLE ? count : -1;
}
