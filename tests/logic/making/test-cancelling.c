/* Work that is cancelled part-way says so, and stops soon.
 *
 * No clock or thread decides when. The linker sends the library's calls of
 * g_cancellable_is_cancelled() here, where the one with a chosen number cancels. */
#include "sdy-generator.h"
#include "sdy-hint.h"
#include "sdy-request.h"
#include "sdy-solver.h"
#include "sdy-test.h"

#define NEEDS_WHAT_IF "AABBBBCC/AADDBBCC/AAAABBCC/AAAAABEE/FFFGABBB/FFGGGBBB/FHHHHBBB/HHHHHHHH"

enum {
  MOMENTS = 12,           /* at which to cancel, from the first check to the last */
  MOST_CHECKS_AFTER = 40, /* as the loops that were under way each come to their end */
};

/* Returns TRUE if the work gave its result, and FALSE if it said that it was cancelled. */
typedef gboolean (*Work)(const SdyPond *pond, GCancellable *cancellable);

static guint checks;
static guint cancelling_check;

gboolean __real_g_cancellable_is_cancelled(GCancellable *cancellable);
gboolean __wrap_g_cancellable_is_cancelled(GCancellable *cancellable);

gboolean
__wrap_g_cancellable_is_cancelled(GCancellable *cancellable)
{
  if (cancellable != NULL && ++checks == cancelling_check)
    g_cancellable_cancel(cancellable);
  return __real_g_cancellable_is_cancelled(cancellable);
}

static gboolean
run(Work work, const SdyPond *pond, guint cancel_at)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  checks = 0;
  cancelling_check = cancel_at;
  return work(pond, cancellable);
}

static void
assert_stops_at(Work work, const SdyPond *pond, guint check)
{
  g_assert_false(run(work, pond, check));
  g_assert_cmpuint(checks, >=, check);
  g_assert_cmpuint(checks - check, <=, MOST_CHECKS_AFTER);
}

static void
assert_stops_anywhere(Work work, const SdyPond *pond)
{
  g_assert_true(run(work, pond, G_MAXUINT));

  const guint all_checks = checks;
  g_assert_cmpuint(all_checks, >, 1);
  for (guint moment = 0; moment < MOMENTS; moment++)
    assert_stops_at(work, pond, 1 + (all_checks - 1) * moment / (MOMENTS - 1));
}

static gboolean
count_solutions(const SdyPond *pond, GCancellable *cancellable)
{
  return sdy_solve(pond, &(SdySolveOptions){ G_MAXUINT64, SDY_BUDGET_UNLIMITED }, cancellable)
      .complete;
}

static gboolean
grade(const SdyPond *pond, GCancellable *cancellable)
{
  return sdy_grade(pond, cancellable) != SDY_DIFFICULTY_NONE;
}

static gboolean
explain(const SdyPond *pond, GCancellable *cancellable)
{
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, cancellable);

  g_assert_cmpint(explanation->solved, ==, explanation->difficulty != SDY_DIFFICULTY_NONE);
  return explanation->solved;
}

/* From where the techniques below expert stop, so that the hint is a what-if. */
static gboolean
find_hint(const SdyPond *pond, GCancellable *cancellable)
{
  const SdyDeduction stuck = sdy_deduce(pond, SDY_TECHNIQUES_UP_TO(SDY_TECHNIQUE_OVERLAP), NULL);
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();
  g_autoptr(GPtrArray) positions = g_ptr_array_new();
  SdySquareSet settled = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    if (!sdy_set_has(&stuck.open, square))
      sdy_set_add(&settled, square);
  }

  g_autoptr(SdyPosition) crossed = sdy_position_with_marks(empty, &settled, SDY_MARK_CROSS);
  g_autoptr(SdyPosition) position = sdy_position_with_marks(crossed, &stuck.ducks, SDY_MARK_DUCK);
  g_ptr_array_add(positions, position);

  g_autoptr(SdyHint) hint = sdy_find_hint(pond, positions, TRUE, cancellable);
  g_assert_true(hint->kind == SDY_HINT_STEP || hint->kind == SDY_HINT_UNKNOWN);
  return hint->kind == SDY_HINT_STEP;
}

static gboolean
generate(const SdyPond *like, GCancellable *cancellable)
{
  const SdyRecipe recipe = { sdy_pond_get_size(like), sdy_pond_get_ducks(like),
                             SDY_DIFFICULTY_EXPERT, 1 };
  g_autoptr(SdyPond) pond = sdy_generate(&recipe, cancellable);

  return pond != NULL;
}

static gboolean
repair(const SdyPond *pond, GCancellable *cancellable)
{
  const SdyRequest request = sdy_request_for_repair(pond, NULL, 0);
  g_autoptr(SdyCandidate) made = sdy_meet_request(&request, cancellable);

  g_assert_true(made == NULL || made->pond != NULL);
  return made != NULL;
}

static gboolean
meet_request(const SdyPond *pond, GCancellable *cancellable)
{
  const SdyRequest request = { pond, .difficulty = SDY_DIFFICULTY_MEDIUM,
                               .symmetry = SDY_SYMMETRY_HALF_TURN };
  g_autoptr(SdyCandidate) candidate = sdy_meet_request(&request, cancellable);

  return candidate != NULL;
}

static void
test_solver(void)
{
  g_autoptr(SdyPond) small = sdy_test_striped_pond(7, 1);
  g_autoptr(SdyPond) two_ducks = sdy_test_striped_pond(9, 2);
  g_autoptr(SdyPond) endless = sdy_test_striped_pond(SDY_MAX_SIZE, 2);

  assert_stops_anywhere(count_solutions, small);
  assert_stops_anywhere(count_solutions, two_ducks);
  assert_stops_at(count_solutions, endless, 500);
}

static void
test_deduction(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(NEEDS_WHAT_IF, 1);

  assert_stops_anywhere(grade, pond);
  assert_stops_anywhere(explain, pond);
  assert_stops_anywhere(find_hint, pond);
}

static void
test_making(void)
{
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(7, 1);
  g_autoptr(SdyPond) stripes = sdy_test_striped_pond(5, 1);

  assert_stops_anywhere(generate, blank);
  assert_stops_anywhere(repair, blank);
  assert_stops_anywhere(meet_request, blank);
  assert_stops_anywhere(repair, stripes);
}

static void
test_largest_repairs(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SdyPond) scribble = sdy_test_random_pond(random, SDY_MAX_SIZE, 5);
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(SDY_MAX_SIZE, 5);

  for (guint check = 1; check <= 1000; check *= 10) {
    assert_stops_at(repair, scribble, check);
    assert_stops_at(repair, blank, check);
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/cancelling/solver", test_solver);
  g_test_add_func("/cancelling/deduction", test_deduction);
  g_test_add_func("/cancelling/making", test_making);
  g_test_add_func("/cancelling/largest-repairs", test_largest_repairs);
  return g_test_run();
}
