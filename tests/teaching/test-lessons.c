#include "sdy-shape.h"
#include "sdy-technique-words.h"
#include "sdy-test-steps.h"

static SdyTechnique
technique_of(const SdyTestLevel *lesson)
{
  const char *keyword = json_object_get_string_member(lesson->members, "technique");
  SdyTechnique technique = SDY_TECHNIQUE_CLEAR;

  g_assert_true(sdy_technique_from_keyword(keyword, &technique));
  return technique;
}

/* A bit for each technique that hints use on the pond. */
static guint
techniques_used(const SdyPond *pond)
{
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
  guint used = 0;

  g_assert_true(explanation->solved);
  for (guint i = 0; i < explanation->steps->len; i++)
    used |= 1U << ((const SdyStep *) g_ptr_array_index(explanation->steps, i))->technique;
  return used;
}

static void
test_each_brings_in_one_technique(void)
{
  g_autoptr(GArray) lessons = sdy_test_load_lessons();
  guint taught = 1U << SDY_TECHNIQUE_CLEAR;
  guint taught_with[3] = { 0 }; /* by the number of ducks; a technique may come again with two */

  for (guint i = 0; i < lessons->len; i++) {
    const SdyTestLevel *lesson = &g_array_index(lessons, SdyTestLevel, i);
    const guint fresh = techniques_used(lesson->pond) & ~taught;
    const guint own = 1U << technique_of(lesson);

    g_assert_cmphex(fresh, ==, own & ~taught);
    g_assert_cmphex(taught_with[sdy_pond_get_ducks(lesson->pond)] & own, ==, 0);
    taught_with[sdy_pond_get_ducks(lesson->pond)] |= own;
    taught |= fresh;
  }
  g_assert_cmphex(taught, ==, SDY_TECHNIQUES_ALL);
}

static void
test_each_needs_its_technique(void)
{
  g_autoptr(GArray) lessons = sdy_test_load_lessons();

  for (guint i = 0; i < lessons->len; i++) {
    const SdyTestLevel *lesson = &g_array_index(lessons, SdyTestLevel, i);
    const SdyTechnique technique = technique_of(lesson);

    g_assert_true(sdy_deduce(lesson->pond, SDY_TECHNIQUES_UP_TO(technique), NULL).solved);
    /* The first two share a finder; there, hints take a tight fit only for want of a last square.
     */
    if (technique > SDY_TECHNIQUE_TIGHT_FIT)
      g_assert_false(sdy_deduce(lesson->pond,
                                SDY_TECHNIQUES_UP_TO(MIN(technique, SDY_TECHNIQUE_TALLY) - 1), NULL)
                         .solved);
    g_assert_cmpint(g_bit_nth_msf(techniques_used(lesson->pond), -1), ==, technique);
    g_assert_false(sdy_pond_has_split_patch(lesson->pond));
  }
}

static void
assert_new_text(GHashTable *seen, const char *text)
{
  g_assert_nonnull(text);
  g_assert_true(g_hash_table_add(seen, (gpointer) text));
}

static void
test_lesson_sentences(void)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (SdyTechnique technique = 0; technique < SDY_N_TECHNIQUES; technique++) {
    assert_new_text(seen, sdy_say_technique(technique));
    if (sdy_technique_can_be_taught(technique))
      assert_new_text(seen, sdy_say_lesson(technique));
  }
  g_assert_cmpstr(sdy_say_technique(SDY_TECHNIQUE_PAIR), ==, "Two in Two");
  g_assert_true(
      g_str_has_prefix(sdy_say_lesson(SDY_TECHNIQUE_PAIR), "When two patches lie within two rows"));
}

static void
test_keywords(void)
{
  SdyTechnique found = SDY_TECHNIQUE_CLEAR;

  for (SdyTechnique technique = 0; technique < SDY_N_TECHNIQUES; technique++) {
    g_assert_true(sdy_technique_from_keyword(sdy_technique_get_keyword(technique), &found));
    g_assert_cmpint(found, ==, technique);
  }
  g_assert_false(sdy_technique_from_keyword("Pair", &found));
  g_assert_false(sdy_technique_from_keyword("", &found));
  g_assert_false(sdy_technique_from_keyword(NULL, &found));
}

/* Hints take the first row that applies, and call that the easiest step. */
static void
test_table_is_in_order_of_grade(void)
{
  for (int ducks = 1; ducks <= 2; ducks++) {
    SdyDifficulty before = SDY_DIFFICULTY_EASY;

    for (SdyTechnique technique = 0; technique < SDY_N_TECHNIQUES; technique++) {
      const SdyDifficulty grade = sdy_technique_get_grade(technique, ducks);

      if (!sdy_technique_applies(technique, ducks))
        continue;
      g_assert_cmpint(grade, >=, before);
      g_assert_cmpint(sdy_technique_can_be_taught(technique), ==, grade <= SDY_DIFFICULTY_EXPERT);
      g_assert_false(sdy_technique_is_contradiction(technique));
      before = grade;
    }
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/lessons/each-brings-in-one-technique", test_each_brings_in_one_technique);
  g_test_add_func("/lessons/each-needs-its-technique", test_each_needs_its_technique);
  g_test_add_func("/lessons/sentences", test_lesson_sentences);
  g_test_add_func("/techniques/keywords", test_keywords);
  g_test_add_func("/techniques/in-order-of-grade", test_table_is_in_order_of_grade);
  return g_test_run();
}
