#include "sdy-referee.h"
#include "sdy-sentences.h"
#include "sdy-test.h"

/* The referee's answers as text, so that a failure shows the whole of both. */

static char *
patch_counts_text(const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(GArray) counts = sdy_count_patches(pond, position);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < counts->len; i++) {
    const SdyPatchCount *count = &g_array_index(counts, SdyPatchCount, i);

    g_string_append_printf(text, "%c%d ", count->symbol, count->ducks);
  }
  return g_string_free(text, FALSE);
}

static char *
rule_breaks_text(const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, position);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < breaks->len; i++) {
    const SdyRuleBreak *entry = &g_array_index(breaks, SdyRuleBreak, i);
    g_autofree char *sentence = sdy_say_rule_break(pond, entry);

    g_assert_cmpint(entry->too_many, ==, entry->ducks > sdy_pond_get_ducks(pond));
    g_string_append_printf(text, "%s\n", sentence);
  }
  return g_string_free(text, FALSE);
}

static void
append_pair(GString *text, SdySquare first, SdySquare second)
{
  g_string_append_printf(text, "(%d,%d %d,%d)", first.row, first.col, second.row, second.col);
}

static char *
touching_text(const SdyPosition *position)
{
  g_autoptr(GArray) pairs = sdy_touching(position);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < pairs->len; i++)
    append_pair(text, g_array_index(pairs, SdyTouch, i).first,
                g_array_index(pairs, SdyTouch, i).second);
  return g_string_free(text, FALSE);
}

static void
test_count_patches(void)
{
  static const char *const cases[][3] = {
    { PUDDLE, "0,1 1,2 3,0", "A1 B2 C0 D0 " },
    { PUDDLE, "", "A0 B0 C0 D0 " },
    { PUDDLE, "0,3 1,3 2,3 3,3 3,1", "A0 B0 C2 D3 " },
    { "ABBA/CBBC/CDDC/ADDA", "0,0 3,3 0,3 1,3", "A3 B0 C1 D0 " }, /* split patches */
    { "bbZZ/bbZZ/77aa/77aa", "0,0 2,0 3,0", "72 Z0 a0 b1 " },     /* code point order */
    { "AA../AA../..../...B", "0,0 0,2 2,2", "A1 B0 " },           /* unfinished */
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SdyPond) pond = sdy_test_pond(cases[i][0], 1);
    g_autoptr(SdyPosition) position = sdy_test_position(cases[i][1]);
    g_autofree char *text = patch_counts_text(pond, position);

    g_assert_cmpstr(text, ==, cases[i][2]);
  }
}

static void
assert_rule_breaks(const char *rows, int wanted, const char *ducks, const char *expected)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, wanted);
  g_autoptr(SdyPosition) position = sdy_test_position(ducks);
  g_autofree char *text = rule_breaks_text(pond, position);

  g_assert_cmpstr(text, ==, expected);
}

static void
test_rule_breaks(void)
{
  assert_rule_breaks(PUDDLE, 1, "0,1 1,2 3,0",
                     "Row 2 has 0 ducks\nColumn 3 has 0 ducks\n"
                     "Patch B has 2 ducks\nPatch C has 0 ducks\nPatch D has 0 ducks\n");
  assert_rule_breaks(PUDDLE, 1, "0,1 1,3 2,0 3,2", "");
  /* These ducks touch, which is none of its business. */
  assert_rule_breaks("AAAA/BBBB/CCCC/DDDD", 1, "0,0 1,1 2,2 3,3", "");
  assert_rule_breaks("AAAA/BBBB/CCCC/DDDD", 2, "0,0 0,1 1,0 1,1 2,2 2,3 3,2",
                     "Row 3 has 1 duck\nColumn 3 has 1 duck\nPatch D has 1 duck\n");
  assert_rule_breaks("AAAA/BBBB/CCCC/DDDE", 1, "0,1 1,3 2,0 3,2", "Patch E has 0 ducks\n");
}

static void
test_touching(void)
{
  static const char *const cases[][2] = {
    { "0,1 2,0 1,2 3,1", "(0,1 1,2)(2,0 3,1)" },
    { "3,1 1,2 2,0 0,1", "(3,1 2,0)(1,2 0,1)" }, /* placement decides the order */
    { "1,1 1,2 2,1", "(1,1 1,2)(1,1 2,1)(1,2 2,1)" },
    { "0,0 0,2 2,0 2,2 1,4", "" },
    { "0,25 1,0 25,25 0,0", "(1,0 0,0)" }, /* edges do not wrap */
    { "2,2", "" },
    { "", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SdyPosition) position = sdy_test_position(cases[i][0]);
    g_autofree char *text = touching_text(position);

    g_assert_cmpstr(text, ==, cases[i][1]);
  }
}

static void
test_report(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPosition) position = sdy_test_position("0,1 1,2 3,0");
  g_autoptr(GArray) terminal = sdy_say_report(pond, position, FALSE);
  g_autoptr(GArray) window = sdy_say_report(pond, position, TRUE);
  g_autofree char *more = sdy_say_more(terminal->len - SDY_REPORT_SHOWN);

  g_assert_cmpstr(g_array_index(terminal, SdyRemark, 0).text, ==,
                  "Ducks at (0, 1) and (1, 2) are touching");
  g_assert_cmpstr(g_array_index(terminal, SdyRemark, 1).text, ==, "Row 2 has 0 ducks");
  g_assert_cmpstr(g_array_index(window, SdyRemark, 1).text, ==, "Patch B has 2 ducks");
  g_assert_cmpstr(g_array_index(window, SdyRemark, 2).text, ==, "Row 2 has 0 ducks");
  g_assert_cmpstr(more, ==, "and 3 more");
}

static void
test_marks(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPosition) one = sdy_test_position("1,3");
  g_autoptr(SdyPosition) in_one_patch = sdy_test_position("0,1 2,2 3,0");
  g_autoptr(SdyPosition) touching = sdy_test_position("0,0 1,1 3,3");

  sdy_assert_set(sdy_ruled_out(pond, one), "0,2 0,3 1,0 1,1 1,2 2,2 2,3 3,3");
  sdy_assert_set(sdy_offending_ducks(pond, one), "");
  sdy_assert_set(sdy_offending_ducks(pond, in_one_patch), "0,1 2,2");
  sdy_assert_set(sdy_offending_ducks(pond, touching), "0,0 1,1");
}

static void
test_win_by_removal(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(POND, 1);
  g_autoptr(SdyPosition) crowded = sdy_test_position("0,2 4,4 1,4 2,1 3,3 4,0");
  g_autoptr(SdyPosition) won = sdy_position_with_mark(crowded, (SdySquare){ 4, 4 }, SDY_MARK_NONE);

  g_assert_false(sdy_is_solved(pond, crowded));
  g_assert_true(sdy_is_solved(pond, won));
}

/* Asks the referee about every way to put one duck in each row and column. */
static int
count_wins(const SdyPond *pond, SdySquare *ducks, int row, guint32 used_columns)
{
  const int size = sdy_pond_get_size(pond);
  int wins = 0;

  if (row == size) {
    g_autoptr(SdyPosition) position = sdy_position_new(ducks, size, NULL);

    return sdy_is_solved(pond, position);
  }
  for (int col = 0; col < size; col++) {
    ducks[row] = (SdySquare){ row, col };
    if ((used_columns & (1U << col)) == 0)
      wins += count_wins(pond, ducks, row + 1, used_columns | (1U << col));
  }
  return wins;
}

static void
assert_wins(SdyPond *taken, int expected)
{
  g_autoptr(SdyPond) pond = taken;
  SdySquare ducks[SDY_MAX_SIZE];

  g_assert_cmpint(count_wins(pond, ducks, 0, 0), ==, expected);
}

static void
test_known_answers(void)
{
  static const int striped[] = { 2, 14, 90, 646, 5242 };

  assert_wins(sdy_test_pond(PUDDLE, 1), 1);
  assert_wins(sdy_test_pond(MUD_HOLE, 1), 2);
  assert_wins(sdy_test_pond(POND, 1), 1);
  for (int size = 4; size <= 8; size++)
    assert_wins(sdy_test_striped_pond(size, 1), striped[size - 4]);
}

/* On a striped pond of odd size above 4K, ducks on every second column win. */
static void
test_several_ducks(void)
{
  for (int wanted = 1; wanted <= SDY_MAX_DUCKS; wanted++) {
    for (int size = 4 * wanted + 1; size <= SDY_MAX_SIZE; size += 2) {
      g_autoptr(SdyPond) pond = sdy_test_striped_pond(size, wanted);
      SdySquare ducks[SDY_MAX_SQUARES];

      for (int i = 0; i < size * wanted; i++)
        ducks[i] = (SdySquare){ i / wanted, 2 * i % size };

      g_autoptr(SdyPosition) all = sdy_position_new(ducks, size * wanted, NULL);
      g_autoptr(SdyPosition) one_short = sdy_position_new(ducks, size * wanted - 1, NULL);
      g_autoptr(GArray) breaks = sdy_rule_breaks(pond, one_short);

      g_assert_true(sdy_is_solved(pond, all));
      g_assert_false(sdy_is_solved(pond, one_short));
      g_assert_cmpuint(breaks->len, ==, 3);
    }
  }
}

/* The rules again, said as plainly as possible, to hold the referee to on random positions. */

static int
ducks_in(const SdyPond *pond, const SdyPosition *position, SdyUnitKind kind, int name)
{
  int ducks = 0;

  SDY_FOR_EACH_IN_SET (duck, sdy_position_get_duck_set(position)) {
    const int names[] = { duck.row, duck.col, sdy_pond_get_symbol(pond, duck) };

    ducks += names[kind] == name;
  }
  return ducks;
}

static void
check_counts(const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(GString) counts = g_string_new(NULL);
  g_autoptr(GString) breaks = g_string_new(NULL);
  g_autofree char *actual_counts = patch_counts_text(pond, position);
  g_autofree char *actual_breaks = rule_breaks_text(pond, position);

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    for (int i = 0; i < sdy_pond_get_size(pond); i++) {
      const int ducks = ducks_in(pond, position, kind, kind == SDY_UNIT_PATCH ? 'A' + i : i);

      if (kind == SDY_UNIT_PATCH)
        g_string_append_printf(counts, "%c%d ", 'A' + i, ducks);
      if (ducks == sdy_pond_get_ducks(pond))
        continue;
      if (kind == SDY_UNIT_PATCH)
        g_string_append_printf(breaks, "Patch %c", 'A' + i);
      else
        g_string_append_printf(breaks, "%s %d", kind == SDY_UNIT_ROW ? "Row" : "Column", i);
      g_string_append_printf(breaks, " has %d duck%s\n", ducks, ducks == 1 ? "" : "s");
    }
  }
  g_assert_cmpstr(actual_counts, ==, counts->str);
  g_assert_cmpstr(actual_breaks, ==, breaks->str);
}

static gboolean
are_neighbours(SdySquare a, SdySquare b)
{
  const int squared = (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col);

  return squared == 1 || squared == 2;
}

static void
check_touching(const SdyPosition *position)
{
  const SdySquare *ducks = sdy_position_get_ducks(position);
  g_autoptr(GString) expected = g_string_new(NULL);
  g_autofree char *actual = touching_text(position);

  for (int i = 0; i < sdy_position_get_n_ducks(position); i++) {
    for (int j = i; j < sdy_position_get_n_ducks(position); j++) {
      if (are_neighbours(ducks[i], ducks[j]))
        append_pair(expected, ducks[i], ducks[j]);
    }
  }
  g_assert_cmpstr(actual, ==, expected->str);
}

static void
check_marks(const SdyPond *pond, const SdyPosition *position)
{
  const SdySquareSet *ducks = sdy_position_get_duck_set(position);
  const SdySquareSet offending = sdy_offending_ducks(pond, position);
  const SdySquareSet ruled_out = sdy_ruled_out(pond, position);

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    int others[3] = { 0 };
    gboolean bad = FALSE;

    SDY_FOR_EACH_IN_SET (duck, ducks) {
      if (sdy_square_equal(duck, square))
        continue;
      others[0] += duck.row == square.row;
      others[1] += duck.col == square.col;
      others[2] += sdy_pond_get_symbol(pond, duck) == sdy_pond_get_symbol(pond, square);
      bad |= are_neighbours(duck, square);
    }
    for (int kind = 0; kind < 3; kind++)
      bad |= others[kind] >= sdy_pond_get_ducks(pond);
    g_assert_cmpint(sdy_set_has(&offending, square), ==, bad && sdy_set_has(ducks, square));
    g_assert_cmpint(sdy_set_has(&ruled_out, square), ==, bad && !sdy_set_has(ducks, square));
  }
}

static SdyPosition *
random_position(GRand *random, int size, int count)
{
  SdySquare ducks[SDY_MAX_SQUARES];
  SdySquareSet taken = { 0 };

  for (int placed = 0; placed < count;) {
    const int at = g_rand_int_range(random, 0, size * size);

    ducks[placed] = (SdySquare){ at / size, at % size };
    if (!sdy_set_has(&taken, ducks[placed]))
      sdy_set_add(&taken, ducks[placed++]);
  }
  return sdy_position_new(ducks, count, NULL);
}

static void
test_properties(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++) {
    for (int wanted = 1; wanted <= SDY_MAX_DUCKS; wanted++) {
      const int counts[] = { 2, size * wanted, wanted == 1 ? size * size : size };
      g_autoptr(SdyPond) pond = sdy_test_random_pond(random, size, wanted);

      for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autoptr(SdyPosition) position =
            random_position(random, size, MIN(counts[i], size * size));

        check_counts(pond, position);
        check_touching(position);
        check_marks(pond, position);
      }
    }
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/referee/count-patches", test_count_patches);
  g_test_add_func("/referee/rule-breaks", test_rule_breaks);
  g_test_add_func("/referee/touching", test_touching);
  g_test_add_func("/referee/report", test_report);
  g_test_add_func("/referee/marks", test_marks);
  g_test_add_func("/referee/win-by-removal", test_win_by_removal);
  g_test_add_func("/referee/known-answers", test_known_answers);
  g_test_add_func("/referee/several-ducks", test_several_ducks);
  g_test_add_func("/referee/properties", test_properties);
  return g_test_run();
}
