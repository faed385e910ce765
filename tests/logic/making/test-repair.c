#include "sdy-generator.h"
#include "sdy-making-test.h"
#include "sdy-repair.h"
#include "sdy-shape.h"
#include "sdy-test.h"

#define STRIPES "AAAAAA/BBBBBB/CCCCCC/DDDDDD/EEEEEE/FFFFFF"
#define HEART                                                                                      \
  "........./..HH.HH../.HHHHHHH./.HHHHHHH./..HHHHH../...HHH.../....H..../........./........."
#define INITIAL_A "......../..AAAA../..A..A../..AAAA../..A..A../..A..A../......../........"
#define BIG_INITIAL_O                                                                              \
  "............/............/...OOOOOO.../...O....O.../...O....O.../...O....O.../"                 \
  "...O....O.../...O....O.../...OOOOOO.../............/............/............"

static void
assert_locks_held(const SdyPond *before, const SdyPond *after, const char *locked)
{
  for (const char *letter = locked; *letter != '\0'; letter++) {
    const SdySquareSet was = sdy_pond_get_symbol_squares(before, *letter);
    const SdySquareSet is = sdy_pond_get_symbol_squares(after, *letter);

    g_assert_true(sdy_set_equal(&was, &is));
  }
}

static void
assert_repaired(const SdyPond *before, const SdyPond *after, const char *locked)
{
  int pieces_before[SDY_MAX_PATCHES];
  int pieces_after[SDY_MAX_PATCHES];

  g_assert_true(sdy_pond_is_finished(after));
  g_assert_cmpint(sdy_pond_get_ducks(after), ==, sdy_pond_get_ducks(before));
  g_assert_cmpuint(sdy_test_count_solutions(after), ==, 1);
  assert_locks_held(before, after, locked);

  sdy_pond_count_pieces(before, pieces_before);
  sdy_pond_count_pieces(after, pieces_after);
  for (int patch = 0; patch < sdy_pond_get_size(after); patch++) {
    const int old = sdy_pond_find_patch(before, sdy_pond_get_patch_symbol(after, patch));

    if (old < 0 || pieces_before[old] == 1)
      g_assert_cmpint(pieces_after[patch], ==, 1);
  }
}

/* Returns the number of squares that changed. */
static int
assert_made_unique(const SdyPond *pond, const char *locked, guint64 seed)
{
  g_autoptr(SdyPond) result = NULL;
  int changes = 0;

  g_assert_cmpint(sdy_make_unique(pond, locked, seed, NULL, &result), ==, SDY_REPAIR_DONE);
  assert_repaired(pond, result, locked);
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond))
    changes += sdy_pond_get_symbol(pond, square) != sdy_pond_get_symbol(result, square);
  return changes;
}

static int
assert_rows_made_unique(const char *rows, const char *locked)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, 1);

  return assert_made_unique(pond, locked, 1);
}

static void
assert_finished(const SdyPond *pond, const char *locked, guint64 seed)
{
  g_autoptr(SdyPond) result = NULL;

  g_assert_cmpint(sdy_finish(pond, locked, seed, NULL, &result), ==, SDY_REPAIR_DONE);
  assert_repaired(pond, result, locked);
  g_assert_cmpint(sdy_grade(result, NULL), <=, SDY_DIFFICULTY_EXPERT);
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    if (sdy_pond_get_symbol(pond, square) != SDY_UNPAINTED)
      g_assert_cmpint(sdy_pond_get_symbol(result, square), ==, sdy_pond_get_symbol(pond, square));
  }
}

static void
test_unique_from_several(void)
{
  g_assert_cmpint(assert_rows_made_unique(PUDDLE, ""), ==, 0);
  g_assert_cmpint(assert_rows_made_unique(MUD_HOLE, ""), ==, 1);
  g_assert_cmpint(assert_rows_made_unique(STRIPES, ""), <=, 8);
}

static void
test_unique_from_none(void)
{
  g_autoptr(SdyPond) none = sdy_test_pond("ABBBB/ACCCB/ACDCB/ACDEB/AAEEB", 1);

  g_assert_cmpuint(sdy_test_count_solutions(none), ==, 0);
  g_assert_cmpint(assert_made_unique(none, "", 1), ==, 1);
  /* Four patches in one row: three of them have to reach out of it. */
  assert_rows_made_unique("ABCDE/EEEEE/EEEEE/EEEEE/EEEEE", "");
}

static void
test_unique_with_locks(void)
{
  assert_rows_made_unique(MUD_HOLE, "AB");
  assert_rows_made_unique(STRIPES, "A");
  assert_rows_made_unique("ABBBB/ACCCB/ACDCB/ACDEB/AAEEB", "D");
}

static void
test_unique_random_ponds(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int i = 0; i < 9; i++) {
    g_autoptr(SdyPond) pond =
        i < 8 ? sdy_test_random_pond(random, 4 + i / 2, 1) : sdy_test_random_pond(random, 9, 2);

    assert_made_unique(pond, "", i);
  }
}

/* Stray squares split some patches, and a lock may rule out any repair; but whatever comes back
 * must be sound. */
static void
test_unique_split_and_locked(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  const int ponds = g_test_slow() ? 300 : 12;
  int repaired = 0;

  for (int i = 0; i < ponds; i++) {
    const int size = 5 + i % 3;
    g_autoptr(SdyPond) whole =
        sdy_generate(&(SdyRecipe){ size, 1, SDY_DIFFICULTY_MEDIUM, i }, NULL);
    const int row = g_rand_int_range(random, 0, size);
    SdySquareSet strays = { 0 };

    strays.rows[row] = 1;
    strays.rows[size - 1 - row] |= 1U << (size - 1);

    g_autoptr(SdyPond) pond = sdy_pond_with_paint(whole, &strays, 'C');
    g_autoptr(SdyPond) result = NULL;
    if (sdy_make_unique(pond, "BD", i, NULL, &result) == SDY_REPAIR_DONE) {
      assert_repaired(pond, result, "BD");
      repaired++;
    }
  }
  g_assert_cmpint(10 * repaired, >=, 9 * ponds);
}

static void
test_unique_community(void)
{
  if (!g_test_slow()) {
    g_test_skip("Runs with -m slow");
    return;
  }

  g_autoptr(GArray) levels = sdy_test_load_corpus("community.json");
  int ambiguous = 0;
  int within_four = 0;

  if (levels == NULL)
    return;
  for (guint i = 0; i < levels->len; i++) {
    const SdyPond *pond = g_array_index(levels, SdyTestLevel, i).pond;

    if (sdy_test_count_solutions(pond) > 1) {
      ambiguous++;
      within_four += assert_made_unique(pond, "", 0) <= 4;
    }
  }
  g_assert_cmpint(2 * within_four, >, ambiguous);
}

static void
test_finish_blank(void)
{
  static const int kinds[][2] = { { 4, 1 }, { 5, 1 }, { 8, 1 }, { 12, 1 }, { 8, 2 }, { 10, 2 } };

  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autoptr(SdyPond) blank = sdy_pond_new_blank(kinds[i][0], kinds[i][1]);

    assert_finished(blank, "", i);
  }
}

static void
test_finish_drawings(void)
{
  static const struct {
    const char *rows;
    int ducks;
    const char *locked;
  } drawings[] = {
    { HEART, 1, "H" },
    { HEART, 1, "" },

    { INITIAL_A, 1, "A" },
    { BIG_INITIAL_O, 1, "O" },
    { BIG_INITIAL_O, 2, "O" },
    { "x...7/...../..q../...../x....", 1, "" },
    { "AAAAA/AAABC/DEBBB/DD.../DD...", 1, "" },
    { POND, 1, "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(drawings); i++) {
    g_autoptr(SdyPond) pond = sdy_test_pond(drawings[i].rows, drawings[i].ducks);

    g_test_message("%s", drawings[i].rows);
    assert_finished(pond, drawings[i].locked, i);
  }
}

static void
test_finish_joins_pieces(void)
{
  g_autoptr(SdyPond) pond =
      sdy_test_pond("A...A../......./..B..../......./..B...C/......./....C..", 1);

  for (guint64 seed = 0; seed < 8; seed++) {
    g_autoptr(SdyPond) result = NULL;

    g_assert_cmpint(sdy_finish(pond, NULL, seed, NULL, &result), ==, SDY_REPAIR_DONE);
    g_assert_false(sdy_pond_has_split_patch(result));
  }
}

/* The erased pond shows that there is a way, however few squares are left to paint. */
static void
test_finish_erased(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int i = 0; i < (g_test_slow() ? 400 : 24); i++) {
    const SdyRecipe recipe = { 6 + i % 5, i % 5 == 4 ? 2 : 1, SDY_DIFFICULTY_EASY + i % 4, i };
    g_autoptr(SdyPond) pond = sdy_generate(&recipe, NULL);
    const int percent = g_rand_int_range(random, 1, 90);
    SdySquareSet erased = { 0 };

    SDY_FOR_EACH_SQUARE (square, recipe.size) {
      if (sdy_pond_get_symbol(pond, square) != 'A' && g_rand_int_range(random, 0, 100) < percent)
        sdy_set_add(&erased, square);
    }

    g_autoptr(SdyPond) unfinished = sdy_pond_with_paint(pond, &erased, SDY_UNPAINTED);
    g_test_message("%s", sdy_pond_get_symbols(unfinished));
    assert_finished(unfinished, "A", i);
  }
}

static void
test_largest_ponds(void)
{
  if (!g_test_slow()) {
    g_test_skip("Runs with -m slow");
    return;
  }

  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(SDY_MAX_SIZE, 1);
  g_autoptr(SdyPond) scribble = sdy_test_random_pond(random, SDY_MAX_SIZE, 1);

  assert_finished(blank, "", 1);
  assert_made_unique(scribble, "", 1);
}

static void
test_refusals(void)
{
  static const struct {
    const char *rows;
    int ducks;
    const char *locked;
    SdyRepairOutcome make_unique;
    SdyRepairOutcome finish;
  } cases[] = {
    { "ABCD/EEEE/EEEE/EEEE", 1, "", SDY_REPAIR_TOO_MANY_PATCHES, SDY_REPAIR_TOO_MANY_PATCHES },
    { "AABB/AABB/CCCC/CCCC", 1, "", SDY_REPAIR_UNFINISHED, SDY_REPAIR_NO_ROOM },
    { "AB../..../..../....", 1, "AB", SDY_REPAIR_UNFINISHED, SDY_REPAIR_NO_ROOM },
    { "AAAAA/A...A/A...A/A...A/AAAAA", 1, "A", SDY_REPAIR_UNFINISHED, SDY_REPAIR_NO_ROOM },
    { "ABCC/CCCC/DDDD/DDDD", 1, "AB", SDY_REPAIR_NO_ROOM, SDY_REPAIR_NO_ROOM },
    { HEART, 2, "H", SDY_REPAIR_UNFINISHED, SDY_REPAIR_NO_ROOM },
    { MUD_HOLE, 2, "", SDY_REPAIR_NO_ROOM, SDY_REPAIR_NO_ROOM },
    { MUD_HOLE, 1, "ABC", SDY_REPAIR_NOT_FOUND, SDY_REPAIR_NOT_FOUND },
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SdyPond) pond = sdy_test_pond(cases[i].rows, cases[i].ducks);
    SdyPond *result = NULL;

    g_test_message("%s", cases[i].rows);
    g_assert_cmpint(sdy_make_unique(pond, cases[i].locked, 0, NULL, &result), ==,
                    cases[i].make_unique);
    g_assert_cmpint(sdy_finish(pond, cases[i].locked, 0, NULL, &result), ==, cases[i].finish);
    g_assert_null(result);
  }
}

static void
test_same_seed(void)
{
  g_autoptr(SdyPond) heart = sdy_test_pond(HEART, 1);
  g_autoptr(SdyPond) first = NULL;
  g_autoptr(SdyPond) again = NULL;
  g_autoptr(SdyPond) other = NULL;

  sdy_finish(heart, "H", 1, NULL, &first);
  sdy_finish(heart, "H", 1, NULL, &again);
  sdy_finish(heart, "H", 2, NULL, &other);
  g_assert_true(sdy_pond_equal(first, again));
  g_assert_false(sdy_pond_equal(first, other));
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/repair/unique/from-several", test_unique_from_several);
  g_test_add_func("/repair/unique/from-none", test_unique_from_none);
  g_test_add_func("/repair/unique/locks", test_unique_with_locks);
  g_test_add_func("/repair/unique/random-ponds", test_unique_random_ponds);
  g_test_add_func("/repair/unique/split-and-locked", test_unique_split_and_locked);
  g_test_add_func("/repair/unique/community", test_unique_community);
  g_test_add_func("/repair/finish/blank", test_finish_blank);
  g_test_add_func("/repair/finish/drawings", test_finish_drawings);
  g_test_add_func("/repair/finish/erased", test_finish_erased);
  g_test_add_func("/repair/finish/joins-pieces", test_finish_joins_pieces);
  g_test_add_func("/repair/finish/same-seed", test_same_seed);
  g_test_add_func("/repair/largest-ponds", test_largest_ponds);
  g_test_add_func("/repair/refusals", test_refusals);
  return g_test_run();
}
