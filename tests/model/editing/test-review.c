#include "sdy-review.h"
#include "sdy-test.h"
#include "sdy-verdict-sentences.h"

/* The remarks' texts, a line each, with "!" before an urgent one. Takes `remarks`. */
static const char *
describe(GArray *remarks)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < remarks->len; i++) {
    const SdyRemark *remark = &g_array_index(remarks, SdyRemark, i);

    g_string_append_printf(text, "%s%s\n", remark->urgent ? "!" : "", remark->text);
  }
  g_array_unref(remarks);
  return g_intern_string(text->str);
}

static const char *
problems_of(const char *rows, int ducks)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, ducks);

  return describe(sdy_review_problems(pond));
}

static void
assert_says(char *text, const char *expected)
{
  g_assert_cmpstr(text, ==, expected);
  g_free(text);
}

static void
test_census(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("ABBA/.BB./..C./....", 1);
  const SdyCensus census = sdy_take_census(pond);
  const int squares[] = { 2, 4, 1 };

  g_assert_cmpint(census.patches, ==, 3);
  g_assert_cmpint(census.whole_patches, ==, 2);
  g_assert_cmpint(census.painted, ==, 7);
  g_assert_cmpmem(census.squares, sizeof squares, squares, sizeof squares);
}

static void
test_problems(void)
{
  g_assert_cmpstr(problems_of(PUDDLE, 1), ==, "");
  g_assert_cmpstr(problems_of("A.../..../..../....", 1), ==,
                  "The pond has 1 patch and needs 4\n15 squares are unpainted\n");
  g_assert_cmpstr(problems_of("AAAA/BBBB/BBBB/BBB.", 1), ==,
                  "!The pond has 2 patches and needs 4\n1 square is unpainted\n");
  g_assert_cmpstr(problems_of(PUDDLE, 2), ==,
                  "!The pond is too small for 2 ducks in every row\n"
                  "!Patch C is too small for 2 ducks\n");
}

static void
test_places(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("AABB/AEBB/CCDD/C.DA", 1);
  g_autoptr(GArray) problems = sdy_review_problems(pond);
  g_autoptr(GArray) notes = sdy_review_notes(pond);

  sdy_assert_set(g_array_index(problems, SdyRemark, 0).place, "1,1");
  sdy_assert_set(g_array_index(problems, SdyRemark, 1).place, "3,1");
  sdy_assert_set(g_array_index(notes, SdyRemark, 0).place, "0,0 0,1 1,0 3,3");
  g_assert_cmpstr(describe(g_array_ref(notes)), ==, "Patch A is in 2 pieces\n");
}

/* The most ducks that fit on some squares of a block 4 wide, by trying every subset. */
static int
count_room(guint squares)
{
  int most = 0;

  for (guint ducks = squares; ducks != 0; ducks = (ducks - 1) & squares) {
    const guint beside = ((ducks & 0x77777) << 1) | ((ducks & 0xeeeee) >> 1);

    if ((ducks & (beside | (beside | ducks) << 4)) == 0)
      most = MAX(most, __builtin_popcount(ducks));
  }
  return most;
}

static void
test_room_agrees_with_brute_force(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < 300; round++) {
    const guint bits = (guint) g_rand_int_range(random, 1, 1 << 20);
    const SdySquare corner = round % 2 == 0 ? (SdySquare){ 0, 0 } : (SdySquare){ 21, 22 };
    const int room = count_room(bits);
    SdySquareSet squares = { 0 };

    for (int row = 0; row < 5; row++)
      squares.rows[corner.row + row] = (bits >> (4 * row) & 0xf) << corner.col;
    for (int ducks = room; ducks <= MIN(room + 1, SDY_MAX_DUCKS); ducks++) {
      g_autoptr(SdyPond) blank = sdy_pond_new_blank(SDY_MAX_SIZE, ducks);
      g_autoptr(SdyPond) pond = sdy_pond_with_paint(blank, &squares, 'A');
      const char *said = describe(sdy_review_problems(pond));

      g_assert_cmpint(strstr(said, "\nPatch A is too small") != NULL, ==, ducks > room);
    }
  }
}

static void
test_twin(void)
{
  g_autoptr(SdyPond) puddle = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPond) relettered = sdy_test_pond("ZYYX/ZYYX/ZYYW/ZWWW", 1);
  g_autoptr(SdyPond) flipped = sdy_test_pond("CBBA/CBBA/DBBA/DDDA", 1);

  assert_says(sdy_say_twin(relettered, puddle, "%s", NULL), "This pond repeats “%s”");
  assert_says(sdy_say_twin(flipped, puddle, "Puddle", "Mine"),
              "This pond repeats “Puddle” in “Mine”, turned or flipped");
}

static void
test_sentences(void)
{
  assert_says(sdy_say_verdict(SDY_VERDICT_ONE, 1, TRUE), "One solution");
  assert_says(sdy_say_verdict(SDY_VERDICT_SEVERAL, 2, TRUE), "2 solutions");
  assert_says(sdy_say_verdict(SDY_VERDICT_SEVERAL, 100, FALSE), "At least 100 solutions");
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/review/census", test_census);
  g_test_add_func("/review/problems", test_problems);
  g_test_add_func("/review/places", test_places);
  g_test_add_func("/review/room-agrees-with-brute-force", test_room_agrees_with_brute_force);
  g_test_add_func("/review/twin", test_twin);
  g_test_add_func("/review/sentences", test_sentences);
  return g_test_run();
}
