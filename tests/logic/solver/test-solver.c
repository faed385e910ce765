#include "sdy-solver.h"
#include "sdy-test.h"

static SdySolveResult
solve_all(const SdyPond *pond)
{
  const SdySolveOptions options = { G_MAXUINT64, SDY_BUDGET_UNLIMITED };

  return sdy_solve(pond, &options, NULL);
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
    g_autoptr(SdyPond) pond = sdy_test_striped_pond(cases[i].size, cases[i].ducks);

    g_assert_cmpuint(solve_all(pond).count, ==, cases[i].count);
  }
}

static SdyVerdict
verdict_within(const char *rows, guint64 budget)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, 1);
  const SdySolveResult result = sdy_solve(pond, &(SdySolveOptions){ 2, budget }, NULL);

  return sdy_verdict_of(pond, &result);
}

static void
test_verdicts(void)
{
  g_assert_cmpint(verdict_within(PUDDLE, SDY_BUDGET_QUICK), ==, SDY_VERDICT_ONE);
  g_assert_cmpint(verdict_within(MUD_HOLE, SDY_BUDGET_QUICK), ==, SDY_VERDICT_SEVERAL);
  g_assert_cmpint(verdict_within("ABCC/CCCC/DDDD/DDDD", SDY_BUDGET_QUICK), ==, SDY_VERDICT_NONE);
  g_assert_cmpint(verdict_within(PUDDLE, 0), ==, SDY_VERDICT_UNKNOWN);
  g_assert_cmpint(verdict_within(".BBC/ABBC/ABBD/ADDD", SDY_BUDGET_QUICK), ==,
                  SDY_VERDICT_UNFINISHED);
  g_assert_cmpint(verdict_within("ABBC/ABBC/ABBC/ACCC", SDY_BUDGET_QUICK), ==,
                  SDY_VERDICT_UNFINISHED);
}

/* Running out after the first of two solutions must never read as "one". */
static void
test_short_budget_is_never_unique(void)
{
  guint64 budget = 0;

  while (verdict_within(MUD_HOLE, budget) == SDY_VERDICT_UNKNOWN)
    budget++;
  g_assert_cmpuint(budget, >, 1);
  g_assert_cmpint(verdict_within(MUD_HOLE, budget), ==, SDY_VERDICT_SEVERAL);
}

static void
test_limit(void)
{
  static const guint limits[] = { 0, 1, 2, 32, 33, 645, 646, 647 };
  g_autoptr(SdyPond) pond = sdy_test_striped_pond(7, 1);

  for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
    g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));
    const SdySolveOptions options = { limits[i], SDY_BUDGET_NORMAL, .solutions = solutions };
    const SdySolveResult result = sdy_solve(pond, &options, NULL);

    g_assert_true(result.complete);
    g_assert_cmpuint(result.count, ==, MIN(limits[i], 646));
    g_assert_cmpuint(solutions->len, ==, result.count);
  }
}

static SdySolveResult
solve_mud_hole(const char *ducks, const char *crosses)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(MUD_HOLE, 1);
  const SdySquareSet duck_set = sdy_test_set(ducks);
  const SdySquareSet cross_set = sdy_test_set(crosses);

  return sdy_solve(pond, &(SdySolveOptions){ 2, SDY_BUDGET_QUICK, &duck_set, &cross_set }, NULL);
}

static void
test_marks(void)
{
  sdy_assert_set(solve_mud_hole("0,1", "").first, "0,1 1,3 2,0 3,2");
  sdy_assert_set(solve_mud_hole("", "0,1").first, "0,2 1,0 2,3 3,1");
  g_assert_cmpuint(solve_mud_hole("0,1 1,3 2,0 3,2", "0,0").count, ==, 1);
  g_assert_cmpuint(solve_mud_hole("0,1", "0,1").count, ==, 0);
  g_assert_cmpuint(solve_mud_hole("0,1 1,2", "").count, ==, 0);
  g_assert_cmpuint(solve_mud_hole("9,9", "").count, ==, 0);
  g_assert_true(solve_mud_hole("0,1 1,2", "").complete);
}

static SdySolveResult
solve_with_notes(const SdyPond *pond, const SdyCount *notes, int n_notes)
{
  return sdy_solve(
      pond, &(SdySolveOptions){ 2, SDY_BUDGET_QUICK, .notes = notes, .n_notes = n_notes }, NULL);
}

static void
test_notes(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(MUD_HOLE, 1);
  const SdyCount notes[] = { { sdy_test_set("0,0 0,1"), 1, SDY_NO_LIMIT },
                             { sdy_test_set("0,1 3,2"), 0, 1 } };

  sdy_assert_set(solve_with_notes(pond, &notes[0], 1).first, "0,1 1,3 2,0 3,2");
  sdy_assert_set(solve_with_notes(pond, &notes[1], 1).first, "0,2 1,0 2,3 3,1");
  g_assert_cmpuint(solve_with_notes(pond, notes, 2).count, ==, 0);
  g_assert_true(solve_with_notes(pond, notes, 2).complete);
}

/* The search must turn to the note, and not try every arrangement of the other ducks. */
static void
test_impossible_note_on_a_wide_pond(void)
{
  const SdyCount note = { sdy_test_set("20,20 20,21 20,22 20,23 21,20 21,21 21,22 21,23"), 3,
                          SDY_NO_LIMIT };

  for (int ducks = 1; ducks <= SDY_MAX_DUCKS; ducks++) {
    g_autoptr(SdyPond) pond = sdy_test_striped_pond(SDY_MAX_SIZE, ducks);
    const SdySolveResult result = solve_with_notes(pond, &note, 1);

    g_assert_true(result.complete);
    g_assert_cmpuint(result.count, ==, 0);
  }
}

/* Thirteen rows of water share twelve columns, and no patch is there to show it. */
static void
test_too_many_rows_for_their_columns(void)
{
  char symbols[SDY_MAX_SQUARES];

  SDY_FOR_EACH_SQUARE (square, SDY_MAX_SIZE)
    symbols[sdy_square_index(square, SDY_MAX_SIZE)] =
        square.row < 13 && square.col >= 12 ? SDY_HOLE : SDY_WATER;

  g_autoptr(SdyPond) pond = sdy_pond_new(SDY_MAX_SIZE, 1, symbols);
  const SdySolveResult result = sdy_solve(pond, &(SdySolveOptions){ 2, 500 }, NULL);
  g_assert_cmpint(sdy_verdict_of(pond, &result), ==, SDY_VERDICT_NONE);
}

/* The editor's empty pond, and ponds with more ducks than can fit, at every size. */
static void
test_blank_ponds(void)
{
  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    for (int ducks = 1; ducks <= SDY_MAX_DUCKS; ducks++) {
      g_autoptr(SdyPond) pond = sdy_pond_new_blank(size, ducks);
      const SdySolveResult result =
          sdy_solve(pond, &(SdySolveOptions){ 2, SDY_BUDGET_QUICK }, NULL);

      g_assert_true(result.complete);
      g_assert_cmpuint(result.count, ==, ducks <= sdy_max_ducks_for_size(size) ? 2 : 0);
    }
  }
}

/* Thirteen patches share twelve rows: a search without counting would try every arrangement. */
static void
test_too_many_patches_in_a_band(void)
{
  char symbols[SDY_MAX_SQUARES];

  SDY_FOR_EACH_SQUARE (square, SDY_MAX_SIZE)
    symbols[sdy_square_index(square, SDY_MAX_SIZE)] =
        sdy_symbol_for_index(square.col / 2 + (square.row < 12 ? 0 : 13));
  for (int ducks = 1; ducks <= 3; ducks++) {
    g_autoptr(SdyPond) pond = sdy_pond_new(SDY_MAX_SIZE, ducks, symbols);
    const SdySolveResult result = sdy_solve(pond, &(SdySolveOptions){ 2, 500 }, NULL);

    g_assert_cmpint(sdy_verdict_of(pond, &result), ==, SDY_VERDICT_NONE);
  }
}

static void
test_budget(void)
{
  g_autoptr(SdyPond) pond = sdy_test_striped_pond(9, 2);
  const guint64 needed = solve_all(pond).steps;
  const SdySolveResult enough = sdy_solve(pond, &(SdySolveOptions){ G_MAXUINT64, needed }, NULL);
  const SdySolveResult half = sdy_solve(pond, &(SdySolveOptions){ G_MAXUINT64, needed / 2 }, NULL);

  g_assert_true(enough.complete);
  g_assert_cmpuint(enough.count, ==, 664);
  g_assert_false(half.complete);
  g_assert_cmpuint(half.steps, ==, needed / 2);
  g_assert_cmpuint(half.count, >, 0);
  g_assert_cmpuint(half.count, <, 664);
}

static void
test_cancelled_before(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);

  const SdySolveResult result =
      sdy_solve(pond, &(SdySolveOptions){ 2, SDY_BUDGET_UNLIMITED }, cancellable);
  g_assert_cmpint(sdy_verdict_of(pond, &result), ==, SDY_VERDICT_UNKNOWN);
  g_assert_cmpuint(result.steps, ==, 0);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/solver/original-levels", test_original_levels);
  g_test_add_func("/solver/stripes", test_stripes);
  g_test_add_func("/solver/verdicts", test_verdicts);
  g_test_add_func("/solver/short-budget-is-never-unique", test_short_budget_is_never_unique);
  g_test_add_func("/solver/limit", test_limit);
  g_test_add_func("/solver/marks", test_marks);
  g_test_add_func("/solver/notes", test_notes);
  g_test_add_func("/solver/impossible-note-on-a-wide-pond", test_impossible_note_on_a_wide_pond);
  g_test_add_func("/solver/too-many-rows-for-their-columns", test_too_many_rows_for_their_columns);
  g_test_add_func("/solver/blank-ponds", test_blank_ponds);
  g_test_add_func("/solver/too-many-patches-in-a-band", test_too_many_patches_in_a_band);
  g_test_add_func("/solver/budget", test_budget);
  g_test_add_func("/solver/cancelled-before", test_cancelled_before);
  return g_test_run();
}
