/* Holds the solver to the answers that come with other people's puzzles. */
#include "sdy-referee.h"
#include "sdy-solver.h"
#include "sdy-test.h"

enum {
  MAX_QUICK_SIZE = 17,
  MAX_QUICK_SOLUTIONS = 10000
};

static void
assert_solves(const SdyPond *pond, const SdySquareSet *ducks)
{
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();
  g_autoptr(SdyPosition) position = sdy_position_with_marks(empty, ducks, SDY_MARK_DUCK);

  g_assert_true(sdy_is_solved(pond, position));
}

static void
test_solutions(gconstpointer name)
{
  g_autoptr(GArray) levels = sdy_test_load_corpus(name);
  const SdySolveOptions options = { G_MAXUINT64, SDY_BUDGET_NORMAL };

  for (guint i = 0; levels != NULL && i < levels->len; i++) {
    const SdyTestLevel *level = &g_array_index(levels, SdyTestLevel, i);
    const gint64 expected = json_object_get_int_member(level->members, "solutions");
    const gboolean slow =
        expected > MAX_QUICK_SOLUTIONS ||
        (sdy_pond_get_ducks(level->pond) > 1 && sdy_pond_get_size(level->pond) > MAX_QUICK_SIZE);

    if (slow && !g_test_slow())
      continue;

    const SdySolveResult result = sdy_solve(level->pond, &options, NULL);
    if (!result.complete || result.count != (guint64) expected)
      g_test_fail_printf("%s: counted %" G_GUINT64_FORMAT, level->name, result.count);
    assert_solves(level->pond, &result.first);
  }
}

static void
test_verdicts(void)
{
  static const char *const words[] = { [SDY_VERDICT_UNFINISHED] = "unfinished",
                                       [SDY_VERDICT_NONE] = "none",
                                       [SDY_VERDICT_ONE] = "one",
                                       [SDY_VERDICT_SEVERAL] = "several",
                                       [SDY_VERDICT_UNKNOWN] = "unknown" };
  g_autoptr(GArray) levels = sdy_test_load_corpus("mid-edit.json");
  const SdySolveOptions options = { 2, SDY_BUDGET_NORMAL };

  for (guint i = 0; levels != NULL && i < levels->len; i++) {
    const SdyTestLevel *level = &g_array_index(levels, SdyTestLevel, i);
    const SdySolveResult result = sdy_solve(level->pond, &options, NULL);
    const char *verdict = words[sdy_verdict_of(level->pond, &result)];
    const char *expected =
        json_object_get_string_member_with_default(level->members, "verdict", NULL);

    if (!result.complete || (expected != NULL && !g_str_equal(verdict, expected)))
      g_test_fail_printf("%s: said %s", level->name, verdict);
    if (result.count > 0)
      assert_solves(level->pond, &result.first);
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_data_func("/solver/corpora/community", "community.json", test_solutions);
  g_test_add_data_func("/solver/corpora/star-battle", "star-battle.json", test_solutions);
  g_test_add_func("/solver/corpora/mid-edit", test_verdicts);
  return g_test_run();
}
