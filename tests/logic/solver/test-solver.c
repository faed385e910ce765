#include "sdy-solver.h"
#include "sdy-test.h"

static SdySolveResult
solve_all(const SdyPond *pond)
{
  const SdySolveOptions options = { G_MAXUINT64, SDY_BUDGET_UNLIMITED };

  return sdy_solve(pond, &options, NULL);
}

static SdyPond *
striped_pond(int size, int ducks)
{
  char symbols[SDY_MAX_SQUARES];

  for (int i = 0; i < size * size; i++)
    symbols[i] = sdy_symbol_for_index(i / size);
  return sdy_pond_new(size, ducks, symbols);
}

static void
test_original_levels(void)
{
  g_autoptr(SdyPond) puddle = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPond) mud_hole = sdy_test_pond(MUD_HOLE, 1);
  g_autoptr(SdyPond) pond = sdy_test_pond(POND, 1);

  g_assert_cmpuint(solve_all(puddle).count, ==, 1);
  sdy_assert_set(solve_all(puddle).first, "0,1 1,3 2,0 3,2");
  g_assert_cmpuint(solve_all(mud_hole).count, ==, 2);
  g_assert_cmpuint(solve_all(pond).count, ==, 1);
  sdy_assert_set(solve_all(pond).first, "0,2 1,4 2,1 3,3 4,0");
}

static void
test_stripes(void)
{
  static const struct {
    int size, ducks, count;
  } cases[] = { { 4, 1, 2 },    { 5, 1, 14 }, { 6, 1, 90 }, { 7, 1, 646 },
                { 8, 1, 5242 }, { 8, 2, 2 },  { 9, 2, 664 } };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SdyPond) pond = striped_pond(cases[i].size, cases[i].ducks);

    g_assert_cmpuint(solve_all(pond).count, ==, cases[i].count);
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/solver/original-levels", test_original_levels);
  g_test_add_func("/solver/stripes", test_stripes);
  return g_test_run();
}
