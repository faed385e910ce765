/* The satisfiability solver alone, on formulas whose models can be counted another way. */
#include "sdy-sat.h"
#include "sdy-test.h"

enum {
  N_VARIABLES = 11,
  MAX_RULES = 30,
  MAX_QUEENS = 12
};

/* At most `most` of the literals are true. A clause is such a rule on its literals' opposites. */
typedef struct {
  SdyLit lits[N_VARIABLES + 1];
  int count;
  int most;
} Rule;

static const SdySolveOptions unlimited = { G_MAXUINT64, SDY_BUDGET_UNLIMITED };

/* Bit 0 of an assignment is the constant SDY_LIT_TRUE, and the variables follow. */
static gboolean
obeys(guint assignment, const Rule *rules, int n_rules)
{
  for (const Rule *rule = rules; rule < rules + n_rules; rule++) {
    int n_true = 0;

    for (int i = 0; i < rule->count; i++)
      n_true += (int) ((assignment >> (rule->lits[i] >> 1)) ^ rule->lits[i]) & 1;
    if (n_true > rule->most)
      return FALSE;
  }
  return TRUE;
}

static Rule
add_random_rule(SdySat *sat, GRand *random)
{
  const gboolean is_clause = g_rand_int_range(random, 0, 4) > 0;
  SdyLit opposites[N_VARIABLES + 1];
  Rule rule = { 0 };

  for (int variable = 0; variable <= N_VARIABLES; variable++) {
    if (g_rand_int_range(random, 0, 10) < (is_clause ? 3 : 6)) {
      rule.lits[rule.count] = 2 * variable + g_rand_boolean(random);
      opposites[rule.count] = sdy_lit_not(rule.lits[rule.count]);
      rule.count++;
    }
  }
  rule.most = is_clause ? rule.count - 1 : rule.count / 2 + g_rand_int_range(random, 0, 2);
  if (is_clause)
    sdy_sat_add_clause(sat, opposites, rule.count);
  else
    sdy_sat_add_at_most(sat, rule.lits, rule.count, rule.most);
  return rule;
}

static void
check_random_formula(GRand *random)
{
  const int n_rules = g_rand_int_range(random, 1, MAX_RULES);
  SdySat *sat = sdy_sat_new();
  guint8 found[2 << N_VARIABLES] = { 0 };
  Rule rules[MAX_RULES];
  SdySolveState state;

  for (int i = 0; i < N_VARIABLES; i++)
    sdy_sat_add_variable(sat);
  for (int i = 0; i < n_rules; i++)
    rules[i] = add_random_rule(sat, random);
  sdy_solve_state_init(&state, &unlimited, NULL);
  sdy_solve_state_begin_turn(&state, G_MAXUINT64);
  while (sdy_sat_next_model(sat, &state) == SDY_SAT_MODEL) {
    guint assignment = 0;

    for (int variable = 0; variable <= N_VARIABLES; variable++)
      assignment |= (guint) sdy_sat_is_true(sat, 2 * variable) << variable;
    found[assignment]++;
  }
  for (guint assignment = 0; assignment < G_N_ELEMENTS(found); assignment++)
    g_assert_cmpint(found[assignment], ==, (assignment & 1) && obeys(assignment, rules, n_rules));
  sdy_sat_free(sat);
}

static void
test_random_formulas(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (int i = 0; i < 600; i++)
    check_random_formula(random);
}

/* At most one queen where `row_factor * row + col_factor * col` has any one value. */
static void
add_queen_lines(SdySat *sat, const SdyLit *squares, int size, int row_factor, int col_factor)
{
  for (int value = -size; value < 2 * size; value++) {
    SdyLit lits[MAX_QUEENS];
    int count = 0;

    SDY_FOR_EACH_SQUARE (square, size) {
      if (row_factor * square.row + col_factor * square.col == value)
        lits[count++] = squares[sdy_square_index(square, size)];
    }
    sdy_sat_add_at_most(sat, lits, count, 1);
  }
}

/* Long enough for restarts and for learnt clauses to be forgotten, with many pauses. */
static void
test_chess_queens(void)
{
  const int size = 10;
  SdySat *sat = sdy_sat_new();
  SdyLit squares[MAX_QUEENS * MAX_QUEENS];
  SdySatOutcome outcome;
  SdySolveState state;
  int count = 0;

  for (int i = 0; i < size * size; i++)
    squares[i] = sdy_sat_add_variable(sat);
  for (int row = 0; row < size; row++)
    sdy_sat_add_clause(sat, &squares[row * size], size);
  add_queen_lines(sat, squares, size, 1, 0);
  add_queen_lines(sat, squares, size, 0, 1);
  add_queen_lines(sat, squares, size, 1, 1);
  add_queen_lines(sat, squares, size, 1, -1);
  sdy_solve_state_init(&state, &unlimited, NULL);
  do {
    sdy_solve_state_begin_turn(&state, 5);
    outcome = sdy_sat_next_model(sat, &state);
    count += outcome == SDY_SAT_MODEL;
  } while (outcome != SDY_SAT_EXHAUSTED);
  g_assert_cmpint(count, ==, 724);
  sdy_sat_free(sat);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/sat/random-formulas", test_random_formulas);
  g_test_add_func("/sat/chess-queens", test_chess_queens);
  return g_test_run();
}
