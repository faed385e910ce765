#include "sdy-drill.h"
#include "sdy-lessons.h"
#include "sdy-next-step.h"
#include "sdy-practice.h"
#include "sdy-room.h"
#include "sdy-shape.h"
#include "test-teaching.h"

/* The easier techniques place no duck there, so the move is worth finding. */
static void
assert_suits_lesson(const SdyShownStep *shown, const SdyLesson *lesson)
{
  g_assert_cmpint(shown->technique, ==, lesson->technique);
  g_assert_cmpint(sdy_pond_get_ducks(shown->pond), ==, lesson->ducks);
  if (lesson->technique <= SDY_TECHNIQUE_TIGHT_FIT)
    return;

  const SdyStepQuery easier = { SDY_TECHNIQUES_UP_TO(MIN(lesson->technique, SDY_TECHNIQUE_TALLY) -
                                                     1) &
                                ~SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CLEAR) };
  g_autoptr(GPtrArray) steps = sdy_plan_steps(shown->pond, shown->position, &easier, NULL);
  for (guint i = 0; i < steps->len; i++)
    g_assert_true(sdy_set_is_empty(&((const SdyStep *) steps->pdata[i])->ducks));
}

static void
test_lessons(void)
{
  guint index = 0;

  for (int ducks = 1; ducks <= 2; ducks++) {
    for (SdyTechnique technique = 0; sdy_technique_can_be_taught(technique); technique++) {
      const SdyLesson *lesson = sdy_find_lesson(technique, ducks);

      g_assert_cmpint(lesson != NULL, ==, sdy_technique_applies(technique, ducks));
      if (lesson == NULL)
        continue;

      g_autoptr(SdyShownStep) example = sdy_lesson_make_example(lesson, NULL);
      g_test_message("%s with %d", sdy_technique_get_keyword(technique), ducks);
      g_assert_nonnull(example);
      g_assert_true(lesson == sdy_get_lesson(index++));
      assert_suits_lesson(example, lesson);
      g_assert_cmpuint(example->frames->len, <=, 6);
    }
  }
  g_assert_cmpuint(index, ==, sdy_count_lessons());
  g_assert_true(sdy_find_lesson(SDY_TECHNIQUE_PAIR, 3) == sdy_find_lesson(SDY_TECHNIQUE_PAIR, 2));
  g_assert_null(sdy_find_lesson(SDY_TECHNIQUE_REVEAL, 1));
}

static gboolean
settles(const SdyStep *step, SdySquare square, gboolean duck)
{
  return sdy_set_has(duck ? &step->ducks : &step->crosses, square);
}

/* Returns a bit for each of the two verdicts. */
static guint
judge_both_marks(const SdyDrill *drill, SdySquare square)
{
  const gboolean duck = sdy_set_has(&drill->solution, square);
  g_autoptr(SdyDrillJudgement) sound =
      sdy_drill_judge(drill, square, duck ? SDY_MARK_DUCK : SDY_MARK_CROSS, NULL);
  g_autoptr(SdyDrillJudgement) wrong =
      sdy_drill_judge(drill, square, duck ? SDY_MARK_CROSS : SDY_MARK_DUCK, NULL);

  if (settles(drill->answer->move, square, duck))
    g_assert_cmpint(sound->verdict, ==, SDY_DRILL_RIGHT);
  g_assert_cmpint(sound->verdict, !=, SDY_DRILL_WRONG);
  g_assert_cmpint(wrong->verdict, ==,
                  sound->verdict == SDY_DRILL_SETTLED ? SDY_DRILL_SETTLED : SDY_DRILL_WRONG);
  g_assert_cmpint(sound->reason != NULL, ==, sound->verdict == SDY_DRILL_RIGHT);
  if (sound->reason != NULL) {
    g_assert_true(settles(sound->reason->move, square, duck));
    g_assert_cmpint(sound->reason->technique, <=,
                    drill->answer->technique >= SDY_TECHNIQUE_TALLY
                        ? MAX(drill->answer->technique, SDY_TECHNIQUE_LEFTOVERS)
                        : drill->answer->technique);
  }
  if (wrong->reason != NULL)
    g_assert_true(settles(wrong->reason->move, square, duck));
  return 1U << sound->verdict | 1U << wrong->verdict;
}

static void
test_drills(void)
{
  guint verdicts = 0;

  for (guint i = 0; i < sdy_count_lessons(); i++) {
    const SdyLesson *lesson = sdy_get_lesson(i);

    if (lesson->technique > SDY_TECHNIQUE_LEFTOVERS && !g_test_slow())
      continue;

    g_autoptr(SdyDrill) drill = sdy_drill_new(lesson->technique, lesson->ducks, 1, NULL);
    const SdyStep *step = drill->answer->move;
    const gboolean every_square = g_test_slow() || lesson->ducks == 1;

    assert_suits_lesson(drill->answer, lesson);
    SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(drill->answer->pond)) {
      if (every_square || settles(step, square, drill->mark == SDY_MARK_DUCK))
        verdicts |= judge_both_marks(drill, square);
    }
  }
  g_assert_cmphex(verdicts, ==, 0xf);
}

static void
test_cancelled(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(sdy_drill_new(SDY_TECHNIQUE_DEEP_WHAT_IF, 2, 1, cancellable));
  g_assert_null(sdy_lesson_make_example(sdy_get_lesson(0), cancellable));
}

static void
test_practice(void)
{
  for (guint i = 0; i < sdy_count_lessons(); i++) {
    const SdyLesson *lesson = sdy_get_lesson(i);
    SdyPracticeRecipe recipe = { 0, lesson->ducks, lesson->technique, 5 };
    int largest;

    if (!sdy_practice_get_sizes(recipe.technique, recipe.ducks, &recipe.size, &largest) ||
        (recipe.technique > SDY_TECHNIQUE_LEFTOVERS && !g_test_slow()))
      continue;

    g_autoptr(SdyPond) pond = sdy_generate_practice(&recipe, NULL);
    g_autoptr(SdyPond) again = sdy_generate_practice(&recipe, NULL);
    const SdyTechniqueSet earlier =
        SDY_TECHNIQUES_UP_TO(MIN(recipe.technique, SDY_TECHNIQUE_TALLY) - 1);

    g_assert_true(sdy_pond_equal(pond, again));
    g_assert_false(sdy_pond_has_split_patch(pond));
    g_assert_cmpint(g_bit_nth_msf(sdy_find_needed_techniques(pond, NULL), -1), ==,
                    recipe.technique);
    g_assert_cmpint(sdy_grade(pond, NULL), ==,
                    sdy_technique_get_grade(recipe.technique, recipe.ducks));
    if (recipe.technique > SDY_TECHNIQUE_TIGHT_FIT)
      g_assert_false(sdy_deduce(pond, earlier, NULL).solved);
    recipe.size--;
    g_assert_null(sdy_generate_practice(&recipe, NULL));
  }
}

void
sdy_add_drill_tests(void)
{
  g_test_add_func("/lessons/examples", test_lessons);
  g_test_add_func("/drills/judge", test_drills);
  g_test_add_func("/drills/cancelled", test_cancelled);
  g_test_add_func("/practice/needs-its-technique", test_practice);
}
