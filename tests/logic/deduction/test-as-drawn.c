/* Logic on ponds with unpainted squares or holes, held to the solver. */
#include "sdy-as-drawn-sentences.h"
#include "sdy-frames.h"
#include "sdy-generator.h"
#include "sdy-request.h"
#include "sdy-room.h"
#include "sdy-solver.h"
#include "sdy-test.h"

static gboolean
has_solution(const SdyPond *pond, const SdySquareSet *ducks, const SdySquareSet *crosses)
{
  return sdy_solve(pond, &(SdySolveOptions){ 1, SDY_BUDGET_UNLIMITED, ducks, crosses }, NULL)
             .count > 0;
}

static void
assert_marks_are_forced(const SdyAsDrawn *drawn)
{
  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(drawn->pond)) {
    SdySquareSet alone = { 0 };

    sdy_set_add(&alone, square);
    if (sdy_set_has(&drawn->ducks, square))
      g_assert_false(has_solution(drawn->pond, NULL, &alone));
    if (sdy_set_has(&drawn->crosses, square))
      g_assert_false(has_solution(drawn->pond, &alone, NULL));
  }
}

/* A sentence or a frame about a patch that is not there would log a critical, which is fatal. */
static void
assert_can_be_told(const SdyPond *pond, const SdyPosition *position, const SdyStep *step)
{
  g_autofree char *text = sdy_say_step(pond, position, step);
  g_autoptr(GPtrArray) frames = sdy_frames_for_step(pond, position, step);

  g_assert_cmpstr(text, !=, "");
  g_assert_cmpuint(frames->len, >, 0);
  SDY_FOR_EACH_IN_SET (square, &step->crosses)
    g_assert_cmpint(sdy_pond_get_symbol(pond, square), !=, SDY_HOLE);
}

static void
assert_steps_can_be_told(const SdyPond *pond, const SdyExplanation *explanation)
{
  for (guint i = 0; i < explanation->steps->len; i++)
    assert_can_be_told(pond, explanation->positions->pdata[i], explanation->steps->pdata[i]);
  if (explanation->contradiction != NULL)
    assert_can_be_told(pond, explanation->contradicted_in, explanation->contradiction);
}

static void
assert_is_sound(const SdyPond *pond)
{
  g_autoptr(SdyAsDrawn) drawn = sdy_as_drawn_new(pond, NULL, SDY_BUDGET_UNLIMITED, NULL);
  const gboolean possible = has_solution(drawn->pond, NULL, NULL);
  SdySquareSet quick_ducks = drawn->ducks;

  g_assert_cmpint(drawn->possible, ==, possible ? SDY_POSSIBLE_YES : SDY_POSSIBLE_NO);
  sdy_as_drawn_explain(drawn, NULL);
  g_assert_cmpint(drawn->possible, ==, possible ? SDY_POSSIBLE_YES : SDY_POSSIBLE_NO);
  sdy_set_subtract(&quick_ducks, &drawn->ducks);
  sdy_assert_set(quick_ducks, "");
  assert_marks_are_forced(drawn);
  assert_steps_can_be_told(drawn->pond, drawn->explanation);

  g_autofree char *why = sdy_say_why_not_possible(drawn);
  g_assert_cmpint(why == NULL, ==, possible);
}

static void
test_random_drawings(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < (g_test_slow() ? 1500 : 120); round++) {
    const int ducks = round % 10 == 0 ? 2 : 1;
    const int size = ducks == 2 ? 9 : g_rand_int_range(random, 5, 9);
    const SdyRecipe recipe = { size, ducks, SDY_DIFFICULTY_MEDIUM, round };
    g_autoptr(SdyPond) whole =
        round % 3 == 0 ? sdy_test_random_pond(random, size, ducks) : sdy_generate(&recipe, NULL);
    g_autofree char *symbols = g_strdup(sdy_pond_get_symbols(whole));
    const guint32 erased = g_rand_int(random);

    for (char *symbol = symbols; *symbol != '\0'; symbol++) {
      const int chance = g_rand_int_range(random, 0, 40);

      if (chance == 0)
        *symbol = SDY_HOLE;
      else if (chance == 1 || (erased >> (*symbol - 'A') & 1U))
        *symbol = SDY_UNPAINTED;
    }

    g_autoptr(SdyPond) pond = sdy_pond_new(size, ducks, symbols);
    assert_is_sound(pond);
  }
}

static void
test_what_is_finished(void)
{
  g_autoptr(SdyPond) two_ducks = sdy_test_pond("AA../AA../BBB./C...", 2);
  g_autoptr(SdyPond) all_begun = sdy_test_pond("AA../BB../CC../DD..", 1);
  g_autoptr(SdyPond) with_room = sdy_pond_as_drawn(two_ducks, "A");
  g_autoptr(SdyPond) locked = sdy_pond_as_drawn(all_begun, "C");

  g_assert_cmpstr(sdy_pond_get_symbols(with_room), ==, "........BBB.....");
  g_assert_cmpstr(sdy_pond_get_symbols(locked), ==, "........CC......");
}

static void
test_first_marks(void)
{
  g_autoptr(SdyPond) pair = sdy_test_pond("AA..../....../....../....../....../......", 1);
  g_autoptr(SdyPond) bands =
      sdy_test_pond("AAAABBBB/AAAABBBB/A......B/......../......../......../......../........", 1);
  g_autoptr(SdyAsDrawn) confined = sdy_as_drawn_new(pair, NULL, SDY_BUDGET_QUICK, NULL);
  g_autoptr(SdyAsDrawn) counted = sdy_as_drawn_new(bands, NULL, SDY_BUDGET_QUICK, NULL);

  sdy_assert_set(confined->crosses, "0,2 0,3 0,4 0,5 1,0 1,1");
  sdy_assert_set(counted->crosses, "2,0 2,7");
}

static void
test_holes_in_finished_ponds(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < 12; round++) {
    const int ducks = round % 4 == 0 ? 2 : 1;
    g_autoptr(SdyPond) blank = sdy_pond_new_blank(10, ducks);
    SdySquareSet holes = { 0 };

    for (int row = 0; row < 10; row += 2)
      sdy_set_add(&holes, (SdySquare){ row, g_rand_int_range(random, 0, 10) });

    g_autoptr(SdyPond) bare = sdy_pond_with_paint(blank, &holes, SDY_HOLE);
    g_autoptr(SdyCandidate) made = sdy_meet_request(&(SdyRequest){ bare, .seed = round }, NULL);
    const SdyPond *pond = made->pond;
    g_assert_cmpint(made->obstacle, ==, SDY_OBSTACLE_NONE);

    const SdySquareSet kept = sdy_pond_get_holes(pond);
    g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
    g_assert_true(sdy_set_equal(&kept, &holes));
    g_assert_true(explanation->solved);
    assert_steps_can_be_told(pond, explanation);
    assert_is_sound(pond);
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/as-drawn/what-is-finished", test_what_is_finished);
  g_test_add_func("/as-drawn/first-marks", test_first_marks);
  g_test_add_func("/as-drawn/random", test_random_drawings);
  g_test_add_func("/as-drawn/holes-in-finished-ponds", test_holes_in_finished_ponds);
  return g_test_run();
}
