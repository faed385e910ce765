#include "sdy-sentences.h"
#include "sdy-test.h"

static GArray *
report_on(const char *ducks, gboolean overfull_first)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPosition) position = sdy_test_position(ducks);

  return sdy_say_report(pond, position, overfull_first);
}

/* Takes `text`. */
static void
assert_says(char *text, const char *expected)
{
  g_assert_cmpstr(text, ==, expected);
  g_free(text);
}

/* A line for each remark; "!" ends those that are urgent. */
static char *
lines_of(const GArray *report)
{
  GString *lines = g_string_new(NULL);

  for (guint i = 0; i < report->len; i++) {
    const SdyRemark *remark = &g_array_index(report, SdyRemark, i);

    g_string_append_printf(lines, "%s%s\n", remark->text, remark->urgent ? "!" : "");
  }
  return g_string_free(lines, FALSE);
}

static void
test_report(void)
{
  g_autoptr(GArray) report = report_on("2,1 1,3 2,0 3,2", FALSE);

  assert_says(lines_of(report), "Ducks at (2, 1) and (2, 0) are touching!\n"
                                "Ducks at (2, 1) and (3, 2) are touching!\n"
                                "Row 0 has 0 ducks\n"
                                "Row 2 has 2 ducks!\n");
  sdy_assert_set(g_array_index(report, SdyRemark, 1).place, "2,1 3,2");
  sdy_assert_set(g_array_index(report, SdyRemark, 3).place, "2,0 2,1 2,2 2,3");
}

static void
test_overfull_first(void)
{
  g_autoptr(GArray) report = report_on("0,0 2,0 3,2", TRUE);

  assert_says(lines_of(report), "Column 0 has 2 ducks!\n"
                                "Patch A has 2 ducks!\n"
                                "Row 1 has 0 ducks\n"
                                "Column 1 has 0 ducks\n"
                                "Column 3 has 0 ducks\n"
                                "Patch B has 0 ducks\n"
                                "Patch C has 0 ducks\n");
  sdy_assert_set(g_array_index(report, SdyRemark, 6).place, "0,3 1,3");
}

static void
test_solved_pond_has_no_remarks(void)
{
  g_autoptr(GArray) report = report_on("0,1 1,3 2,0 3,2", TRUE);

  g_assert_cmpuint(report->len, ==, 0);
  g_assert_cmpstr(sdy_say_solved(), ==, "You solved it! Every duck has its own space.");
}

static void
test_phrases(void)
{
  g_autoptr(SdyPond) lettered = sdy_test_pond("xxQQ/xxQQ/77bb/77bb", 1);
  g_autoptr(SdyPond) double_pond = sdy_pond_new_blank(10, 2);

  assert_says(sdy_say_unit_count(lettered, (SdyUnit){ SDY_UNIT_PATCH, 2 }, 1),
              "Patch b has 1 duck");
  assert_says(sdy_say_size(lettered), "4 × 4");
  assert_says(sdy_say_size(double_pond), "10 × 10 · 2 ducks");
  assert_says(sdy_say_more(9), "and 9 more");
  g_assert_null(sdy_say_difficulty(SDY_DIFFICULTY_NONE));
  g_assert_cmpstr(sdy_say_difficulty(SDY_DIFFICULTY_EXPERT), ==, "Expert");
}

static void
test_times(void)
{
  assert_says(sdy_say_time(999), "0:00");
  assert_says(sdy_say_time(102000), "1:42");
  assert_says(sdy_say_time(3599999), "59:59");
  assert_says(sdy_say_time(3600000), "1:00:00");
  assert_says(sdy_say_time(3723000), "1:02:03");
  assert_says(sdy_say_time(G_MAXINT64), "596523:14:07");
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/referee-sentences/report", test_report);
  g_test_add_func("/referee-sentences/overfull-first", test_overfull_first);
  g_test_add_func("/referee-sentences/solved", test_solved_pond_has_no_remarks);
  g_test_add_func("/referee-sentences/phrases", test_phrases);
  g_test_add_func("/referee-sentences/times", test_times);
  return g_test_run();
}
