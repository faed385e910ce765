/* The exact words and highlights of each technique, at its first use in its lesson. */
#include "sdy-step-sentences.h"
#include "sdy-test-steps.h"

typedef struct {
  SdyTechnique technique;
  const char *ducks;
  const char *crosses;
  const char *nudge;
  const char *text;
} StepCase;

static const StepCase step_cases[] = {
  { SDY_TECHNIQUE_LAST_SQUARE, "4,0", "", "Look at patch E.",
    "Patch E still needs 1 duck. The only square left for that duck is (4, 0)." },
  { SDY_TECHNIQUE_TIGHT_FIT, "1,0 1,2", "", "Look at patch D.",
    "Patch D still needs 2 ducks. Apart from (1, 0), the squares left for them fit in 1 block of "
    "2 × 2. A block holds only one duck, as ducks cannot touch. So one of them goes at (1, 0). "
    "The same goes for (1, 2)." },
  { SDY_TECHNIQUE_CONFINED, "", "0,0 1,0 2,0", "Look at patch D.",
    "Patch D still needs 1 duck. All the squares left for that duck lie within column 0. That "
    "gives the column all the ducks it needs, so its other squares must stay empty." },
  { SDY_TECHNIQUE_CROWDING, "", "3,1", "Look at patch D.",
    "Patch D still needs 1 duck. That duck must go at (3, 0), (4, 0) or (4, 1). Another duck at "
    "(3, 1) would rule out every square left for it, so no duck can go there." },
  { SDY_TECHNIQUE_PAIR, "", "0,2 0,3 1,2 1,3", "Look at patches A and C together.",
    "Patches A and C still need 2 ducks between them. All the squares left for those ducks lie "
    "within rows 0 and 1. That gives those rows all the ducks they need, so their other squares "
    "must stay empty." },
  { SDY_TECHNIQUE_COUNTING, "", "1,4 2,4 3,4 5,4 6,4", "Look at patches C, E and G together.",
    "Patches C, E and G still need 3 ducks between them. All the squares left for those ducks lie "
    "within columns 4, 5 and 6. That gives those columns all the ducks they need, so their other "
    "squares must stay empty." },
  { SDY_TECHNIQUE_SQUEEZE, "", "0,0 0,1 2,1", "Look at columns 2 and 3 together.",
    "Columns 2 and 3 still need 2 ducks between them. Another duck at (0, 0) would leave room for "
    "only 1 of them. Only (4, 2), (5, 2) and (5, 3) would stay open, and ducks cannot touch. So "
    "(0, 0) must stay empty. A duck at (0, 1) or (2, 1) would also leave too little room." },
  { SDY_TECHNIQUE_OVERLAP, "", "0,0 0,2 1,0 1,2", "Look at columns 0 and 1 together.",
    "Columns 0 and 1 still need 4 ducks between them. Apart from patch B, the most that can fit "
    "there is 2 from patch A and 1 from patch H. Only patch B can make up the number, so it must "
    "put 1 duck there. That duck must go at (0, 1) or (1, 1). Another duck at (0, 0), (0, 2), "
    "(1, 0) or (1, 2) would rule out every square left for it, so no duck can go there." },
  { SDY_TECHNIQUE_TALLY, "", "1,4", "Look at rows 0 and 2 together.",
    "Suppose a duck sits at (1, 4), and cross out what it rules out. Rows 0 and 2 still need 2 ducks between them. At most 1 of them can go here: patch A. No other square is left for them. That would be room for only 1 duck, not 2. So (1, 4) must stay empty." },
  { SDY_TECHNIQUE_WHAT_IF, "", "1,0", "What would happen if a duck sat at (1, 0)?",
    "Suppose duck 1 sits at (1, 0), and cross out what it rules out. Column 1 has only (3, 1) left, so duck 2 goes there. Patch D has only (2, 6) left, so duck 3 goes there. Patch B still needs 1 duck. But every square there is now ruled out. That is a dead end, so (1, 0) must stay empty." },
  { SDY_TECHNIQUE_DEEP_WHAT_IF, "", "3,7", "What would happen if a duck sat at (3, 7)?",
    "Suppose duck 1 sits at (3, 7), and cross out what it rules out. Patch D has only (2, 5) left, so duck 2 goes there. No duck can go at (3, 1) or (3, 3), as it would leave row 4 too little room. Row 3 still needs 1 duck. But every square there is now ruled out. That is a dead end, so (3, 7) must stay empty." },
};

static void
assert_words(const SdyPond *pond, const SdyStep *step, const char *nudge, const char *text)
{
  g_autofree char *said_nudge = sdy_say_step_nudge(pond, step);
  g_autofree char *said_text = sdy_say_step(pond, step);

  g_assert_cmpstr(said_nudge, ==, nudge);
  g_assert_cmpstr(said_text, ==, text);
}

static void
test_step(gconstpointer data)
{
  const StepCase *expected = data;
  g_autoptr(SdyPond) pond = sdy_test_lesson_pond(sdy_technique_get_keyword(expected->technique));
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
  const SdyStep *step = sdy_test_first_step(explanation, expected->technique);

  sdy_assert_set(step->ducks, expected->ducks);
  sdy_assert_set(step->crosses, expected->crosses);
  assert_words(pond, step, expected->nudge, expected->text);
}

static void
test_clear(void)
{
  g_autoptr(SdyPond) one = sdy_test_lesson_pond("last-square");
  g_autoptr(SdyPond) two = sdy_test_lesson_pond("tight-fit");
  g_autoptr(SdyExplanation) with_one = sdy_explain(one, NULL, NULL);
  g_autoptr(SdyExplanation) with_two = sdy_explain(two, NULL, NULL);

  assert_words(one, g_ptr_array_index(with_one->steps, 1),
               "Look at what the duck at (4, 0) rules out.",
               "No other duck can touch the duck at (4, 0), or share its row, column or patch.");
  assert_words(two, g_ptr_array_index(with_two->steps, 1),
               "Look at what the duck at (1, 2) rules out.",
               "No other duck can touch the duck at (1, 2), even at a corner.");
  assert_words(two, g_ptr_array_index(with_two->steps, 2), "Look at row 1.",
               "Row 1 has all its ducks, so its other squares must stay empty.");
}

static SdyExplanation *
explain_lesson(const char *keyword)
{
  g_autoptr(SdyPond) pond = sdy_test_lesson_pond(keyword);

  return sdy_explain(pond, NULL, NULL);
}

static void
test_blocks(void)
{
  g_autoptr(SdyExplanation) explanation = explain_lesson("tight-fit");
  const SdyStep *step = sdy_test_first_step(explanation, SDY_TECHNIQUE_TIGHT_FIT);

  g_assert_cmpuint(step->groups->len, ==, 1);
  sdy_assert_set(g_array_index(step->groups, SdySquareSet, 0), "1,1 1,2");
  sdy_assert_set(step->evidence, "1,0 1,1 1,2");
}

static void
test_what_if_highlights(void)
{
  g_autoptr(SdyExplanation) explanation = explain_lesson("what-if");
  const SdyStep *step = sdy_test_first_step(explanation, SDY_TECHNIQUE_WHAT_IF);

  g_assert_cmpuint(step->chain->len, ==, 3);
  sdy_assert_set(step->dead_end, "0,6 1,4 1,5 1,6 2,2 2,3 2,4");
  sdy_assert_set(step->chain_crosses,
                 "0,1 0,6 1,4 1,5 1,6 2,1 2,2 2,3 2,4 3,4 3,5 3,6 4,1 5,1 6,1");
}

static const struct {
  const char *rows;
  int ducks;
  const char *text;
} contradictions[] = {
  { "AABB/AABB/AABB/ACCD", 1,
    "Patches C and D lie within row 3. That calls for 2 ducks where only 1 can go." },
  { "AABCC/ADBCC/DDBBC/CCCCC/ECCCC", 1,
    "Patches A, D and E lie within columns 0 and 1. That calls for 3 ducks where only 2 can go." },
  { "AABB/AAAC/AADC/AADC", 1,
    "Columns 0 and 1 lie within patch A. That calls for 2 ducks where only 1 can go." },
  { "ABBBBC/AADDBC/AEEDDC/EEEEEE/EEFEEE/FFFEEE", 1,
    "Rows 3, 4 and 5 lie within patches E and F. That calls for 3 ducks where only 2 can go." },
  { "AAAB/AAAB/AAAC/ADCC", 1,
    "Patch D has only (3, 1) left, so duck 1 goes there. Patches B and C still need 2 ducks "
    "between them. All the squares left for those ducks lie within column 3. But that column can "
    "take only 1 duck." },
  { "AAABBBBBB/ACCBBBBBB/ACBBBBDBB/DDDBBBDDD/DDDDDDDDD/DDDDDEEFF/DDDDDGGHH/IIIIIGGHH/IIIIIIIHH", 2,
    "Patch E still needs 2 ducks. But only 1 fits there, as ducks cannot touch." },
  { "AAAABBBBB/CABBBBBBB/CCCBBBBBB/DDBBEFBBF/DDEEEFFBF/DDEEEGFFF/HHHHHGFFF/HHHHGGGGG/IIIIIIGGG", 2,
    "Columns 5 to 8 still need 8 ducks between them. The most that can fit there is 2 from patch "
    "B, 2 from patch F, 2 from patch G and 1 from patch I. That makes 7, which is too few." },
  { "AAAABBBBB/AAACCBDDD/EECCCDDDD/EEECCDDDF/EEEEFFFFF/GEEEEFFFH/GGGGFFFFH/GGGGFFFFH/GGIIIIFHH", 2,
    "Solving this pond step by step leads to a dead end. Rows 0 and 1 still need 3 ducks between "
    "them. Some ducks must go there, as their patches lack room elsewhere: at least 2 from patch "
    "A, 1 from patch B and 1 from patch C. That makes 4, which is too many." },
};

static void
test_contradictions(void)
{
  for (guint i = 0; i < G_N_ELEMENTS(contradictions); i++) {
    g_autoptr(SdyPond) pond = sdy_test_pond(contradictions[i].rows, contradictions[i].ducks);
    g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
    g_autofree char *text = sdy_say_step(pond, explanation->contradiction);

    g_assert_cmpstr(text, ==, contradictions[i].text);
    g_assert_false(sdy_set_is_empty(&explanation->contradiction->dead_end));
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(step_cases); i++) {
    g_autofree char *path =
        g_strconcat("/steps/", sdy_technique_get_keyword(step_cases[i].technique), NULL);

    g_test_add_data_func(path, &step_cases[i], test_step);
  }
  g_test_add_func("/steps/clear", test_clear);
  g_test_add_func("/steps/blocks", test_blocks);
  g_test_add_func("/steps/what-if-highlights", test_what_if_highlights);
  g_test_add_func("/steps/contradictions", test_contradictions);
  return g_test_run();
}
