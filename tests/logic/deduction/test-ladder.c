/* Properties of the techniques, held against the solver and the referee. */
#include "sdy-frames.h"
#include "sdy-generator.h"
#include "sdy-referee.h"
#include "sdy-room.h"
#include "sdy-shape.h"
#include "sdy-solver.h"
#include "sdy-test-steps.h"

/* The seeded ponds of the property tests. Repainted lessons have few solutions or none, and so
 * reach the high techniques; the random ponds cover all three widths of bitboard. */
static GPtrArray *ponds;

static SdyPond *
repaint(GRand *random, const SdyPond *pond, int squares)
{
  const int size = sdy_pond_get_size(pond);
  g_autofree char *symbols = g_strdup(sdy_pond_get_symbols(pond));

  while (squares > 0) {
    const int at = g_rand_int_range(random, 0, size * size);
    const SdySquare from =
        sdy_square_beside((SdySquare){ at / size, at % size }, g_rand_int_range(random, 0, 4));

    if (sdy_square_is_inside(from, size) && sdy_pond_get_symbol(pond, from) != symbols[at]) {
      symbols[at] = sdy_pond_get_symbol(pond, from);
      squares--;
    }
  }
  return sdy_pond_new(size, sdy_pond_get_ducks(pond), symbols);
}

static void
make_ponds(int rounds)
{
  static const int shapes[][2] = { { 4, 1 },  { 6, 1 },  { 7, 1 }, { 8, 1 },  { 11, 1 },
                                   { 12, 1 }, { 17, 1 }, { 9, 2 }, { 10, 2 }, { 12, 2 } };
  g_autoptr(GArray) lessons = sdy_test_load_lessons();
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  ponds = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_pond_unref);
  for (guint i = 0; i < rounds * 6 * lessons->len; i++) {
    const SdyPond *lesson = g_array_index(lessons, SdyTestLevel, i % lessons->len).pond;

    g_ptr_array_add(ponds, repaint(random, lesson, i / lessons->len % 5));
  }
  for (guint i = 0; i < rounds * G_N_ELEMENTS(shapes); i++) {
    const int *shape = shapes[i % G_N_ELEMENTS(shapes)];

    g_ptr_array_add(ponds, sdy_test_random_pond(random, shape[0], shape[1]));
  }
  for (SdyDifficulty grade = SDY_DIFFICULTY_EASY; grade <= SDY_DIFFICULTY_EXPERT; grade++)
    g_ptr_array_add(ponds, sdy_generate(&(SdyRecipe){ 9, 2, grade, 1 }, NULL));
}

/* It takes long to learn that no note leads anywhere, so only some of the larger ponds are searched
 * for them. */
static SdyTechniqueSet
techniques_for(guint index)
{
  return sdy_pond_get_size(ponds->pdata[index]) <= 7 || index % 23 == 0 ? SDY_TECHNIQUES_ALL
                                                                        : SDY_TECHNIQUES_QUICK;
}

static guint64
count_solutions(const SdyPond *pond, const SdySquareSet *ducks, const SdySquareSet *crosses)
{
  const SdySolveOptions options = { 2, SDY_BUDGET_UNLIMITED, ducks, crosses };

  return sdy_solve(pond, &options, NULL).count;
}

static SdyDeduction
deduce_to_grade(const SdyPond *pond, SdyTechniqueSet techniques, SdyDifficulty ceiling)
{
  return sdy_deduce(pond, sdy_techniques_up_to_grade(techniques, ceiling, sdy_pond_get_ducks(pond)),
                    NULL);
}

static void
assert_holds_in_every_solution(const SdyPond *pond, const SdyStep *step)
{
  if (step->form == SDY_FORM_NOTE) {
    const SdyCount opposite =
        step->part.least > 0 ? (SdyCount){ step->part.squares, 0, step->part.least - 1 }
                             : (SdyCount){ step->part.squares, step->part.most + 1, SDY_NO_LIMIT };

    g_assert_cmpuint(
        sdy_solve(pond,
                  &(SdySolveOptions){ 1, SDY_BUDGET_UNLIMITED, .notes = &opposite, .n_notes = 1 },
                  NULL)
            .count,
        ==, 0);
  }
  SDY_FOR_EACH_IN_SET (square, &step->ducks) {
    SdySquareSet cross = { 0 };

    sdy_set_add(&cross, square);
    g_assert_cmpuint(count_solutions(pond, NULL, &cross), ==, 0);
  }
  SDY_FOR_EACH_IN_SET (square, &step->crosses) {
    SdySquareSet duck = { 0 };

    sdy_set_add(&duck, square);
    g_assert_cmpuint(count_solutions(pond, &duck, NULL), ==, 0);
  }
}

static void
test_steps_hold_in_every_solution(void)
{
  guint met_with_several = 0;
  guint contradictions = 0;

  for (guint i = 0; i < ponds->len; i++) {
    const SdyPond *pond = g_ptr_array_index(ponds, i);
    const guint64 solutions = count_solutions(pond, NULL, NULL);
    g_autoptr(SdyExplanation) explanation = sdy_explain_using(pond, NULL, techniques_for(i), NULL);

    g_assert_true(!explanation->solved || solutions == 1);
    if (explanation->contradiction != NULL) {
      g_assert_cmpuint(solutions, ==, 0);
      contradictions |= 1U << explanation->contradiction->technique;
    }
    for (guint j = 0; j < explanation->steps->len && solutions > 0; j++) {
      const SdyStep *step = g_ptr_array_index(explanation->steps, j);

      assert_holds_in_every_solution(pond, step);
      met_with_several |= (guint) (solutions > 1) << step->technique;
    }
  }
  g_assert_cmphex(met_with_several, ==, SDY_TECHNIQUES_ALL);
  g_assert_cmphex(contradictions >> SDY_TECHNIQUE_NO_ROOM, ==, 7);
}

static void
assert_groups_are_blocks(const SdyRoom *room)
{
  SdySquareSet covered = { 0 };

  for (guint i = 0; room->groups != NULL && i < room->groups->len; i++) {
    const SdySquareSet *group = &g_array_index(room->groups, SdySquareSet, i);

    sdy_set_unite(&covered, group);
    SDY_FOR_EACH_IN_SET (a, group) {
      SDY_FOR_EACH_IN_SET (b, group)
        g_assert_true(ABS(a.row - b.row) <= 1 && ABS(a.col - b.col) <= 1);
    }
  }
  g_assert_true(room->groups == NULL || ((int) room->groups->len == room->ducks &&
                                         sdy_set_equal(&covered, &room->squares)));
}

static SdyCount
add_up(const SdyPond *pond, const SdyPosition *position, const SdyCounts *counts)
{
  const SdySquareSet open = sdy_open_squares(pond, position);
  g_autoptr(GArray) all = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(SdyCount)),
                                              counts->notes, counts->n_notes);
  SdyCount sum = { 0 };

  SDY_FOR_EACH_UNIT (unit, counts->units)
    g_array_append_vals(all, (SdyCount[]){ sdy_pond_get_count(pond, unit) }, 1);
  for (guint i = 0; i < all->len; i++) {
    const SdyCount rest = sdy_count_get_rest(&g_array_index(all, SdyCount, i),
                                             sdy_position_get_duck_set(position), &open);

    sdy_set_unite(&sum.squares, &rest.squares);
    sum.least += rest.least;
    sum.most += rest.most;
  }
  return sum;
}

/* What a step's frames say about squares and numbers must be so on the board. */
static void
assert_numbers_are_true(const SdyPond *pond, const SdyPosition *position, const SdyStep *step)
{
  const SdyCount needs = add_up(pond, position, &step->needs);
  const int spare = step->room.ducks + step->rest.ducks - step->needs.ducks;

  g_assert_cmpint(step->needs.ducks, ==, needs.least);
  g_assert_true(sdy_set_equal(&step->evidence, &needs.squares));
  g_assert_cmpint(step->room.ducks, ==, add_up(pond, position, &step->room).most);
  assert_groups_are_blocks(&step->rest);
  if (sdy_technique_is_contradiction(step->technique))
    g_assert_cmpint(spare, <, 0);
  else if (step->form != SDY_FORM_FIT)
    g_assert_cmpint(spare, <=, step->part.least > 0 ? -step->part.least : step->part.most);
}

static void
advance(SdyPosition **position, const SdyStep *step)
{
  g_autoptr(SdyPosition) before = *position;

  *position = sdy_step_apply(step, before);
}

static void
assert_proof_is_true(const SdyPond *pond, const SdyPosition *start, const SdyStep *step)
{
  g_autoptr(SdyPosition) position = sdy_position_ref(start);

  for (guint i = 0; i < step->consequences->len; i++) {
    const SdyStep *next = g_ptr_array_index(step->consequences, i);

    g_assert_cmpint(sdy_technique_is_contradiction(next->technique), ==,
                    i + 1 == step->consequences->len);
    assert_numbers_are_true(pond, position, next);
    advance(&position, next);
  }
}

static void
assert_step_is_well_made(const SdyPond *pond, const SdyPosition *position, const SdyStep *step)
{
  g_autofree char *text = sdy_say_step(pond, position, step);
  SdySquareSet settled = step->form == SDY_FORM_NOTE ? step->part.squares : step->ducks;

  sdy_set_unite(&settled, &step->crosses);
  g_assert_false(sdy_set_is_empty(&settled));
  SDY_FOR_EACH_IN_SET (square, &settled)
    g_assert_cmpint(sdy_position_get_mark(position, square), ==, SDY_MARK_NONE);
  g_assert_true(g_str_has_suffix(text, "."));

  if (step->form == SDY_FORM_PROOF) {
    g_autoptr(SdyPosition) start = sdy_position_with_marks(position, &step->crosses, SDY_MARK_DUCK);

    assert_proof_is_true(pond, start, step);
  } else if (step->form != SDY_FORM_OTHER) {
    assert_numbers_are_true(pond, position, step);
  }
}

/* Hints choose their steps one at a time and sdy_deduce() takes them as they come. */
static void
test_explanation_agrees_with_deduction(void)
{
  g_autoptr(SdyPosition) empty = sdy_position_new_empty();

  for (guint i = 0; i < ponds->len; i++) {
    const SdyPond *pond = g_ptr_array_index(ponds, i);
    const SdyDeduction deduction = sdy_deduce(pond, techniques_for(i), NULL);
    g_autoptr(SdyExplanation) explanation = sdy_explain_using(pond, NULL, techniques_for(i), NULL);
    g_autoptr(SdyPosition) position = sdy_position_new_empty();
    SdyTechniqueSet used = 0;

    for (guint j = 0; j < explanation->steps->len; j++) {
      const SdyStep *step = g_ptr_array_index(explanation->steps, j);

      g_assert_true(sdy_technique_applies(step->technique, sdy_pond_get_ducks(pond)));
      assert_step_is_well_made(pond, position, step);
      advance(&position, step);
      used |= SDY_TECHNIQUE_BIT(step->technique);
    }
    if (deduction.solved)
      g_assert_cmpint(sdy_techniques_get_grade(used, sdy_pond_get_ducks(pond)), ==,
                      deduction.hardest);
    g_assert_cmpint(explanation->contradiction != NULL, ==, deduction.contradicted);
    g_assert_cmpint(explanation->solved, ==, deduction.solved);
    g_assert_cmpint(sdy_is_solved(pond, position), ==, deduction.solved);
    g_assert_cmpint(explanation->difficulty, ==,
                    deduction.solved ? sdy_grade(pond, NULL) : SDY_DIFFICULTY_NONE);
    if (!deduction.contradicted) {
      const SdySquareSet open = sdy_open_squares(pond, position);

      g_assert_true(sdy_set_equal(&open, &deduction.open));
    } else if (explanation->contradiction->consequences != NULL) {
      assert_proof_is_true(pond, empty, explanation->contradiction);
    }
  }
}

static void
assert_same_deduction(const SdyPond *pond, SdySymmetry symmetry, SdyTechniqueSet techniques,
                      SdyDifficulty ceiling)
{
  g_autoptr(SdyPond) turned = sdy_pond_transform(pond, symmetry);
  g_autoptr(SdyPond) relettered = sdy_pond_reletter(turned);
  const SdyDeduction a = deduce_to_grade(pond, techniques, ceiling);
  const SdyDeduction b = deduce_to_grade(relettered, techniques, ceiling);
  SdySquareSet open = { 0 };

  g_assert_cmpint(a.contradicted, ==, b.contradicted);
  if (a.contradicted)
    return;
  SDY_FOR_EACH_IN_SET (square, &a.open)
    sdy_set_add(&open, sdy_square_transform(square, sdy_pond_get_size(pond), symmetry));
  g_assert_true(sdy_set_equal(&open, &b.open));
  g_assert_cmpint(a.solved, ==, b.solved);
  g_assert_cmpint(a.hardest, ==, b.hardest);
}

static void
test_turning_changes_nothing(void)
{
  for (guint i = 0; i < ponds->len; i++) {
    for (SdyDifficulty grade = SDY_DIFFICULTY_EASY; grade <= SDY_DIFFICULTY_EXPERT; grade++)
      assert_same_deduction(g_ptr_array_index(ponds, i), 1 + (i + grade) % 7, techniques_for(i),
                            grade);
  }
}

static void
test_grade_is_the_lowest_that_solves(void)
{
  guint met[2] = { 0 };

  for (guint i = 0; i < ponds->len; i++) {
    const SdyPond *pond = g_ptr_array_index(ponds, i);

    if (count_solutions(pond, NULL, NULL) != 1)
      continue;

    const SdyDifficulty grade = sdy_grade(pond, NULL);
    for (SdyDifficulty ceiling = SDY_DIFFICULTY_EASY; ceiling <= SDY_DIFFICULTY_EXPERT; ceiling++)
      g_assert_cmpint(deduce_to_grade(pond, SDY_TECHNIQUES_QUICK, ceiling).solved, ==,
                      ceiling >= grade);
    met[sdy_pond_get_ducks(pond) > 1] |= 1U << grade;
  }
  g_assert_cmphex(met[0] & met[1] & 0x1e, ==, 0x1e);
}

static void
test_score(void)
{
  int sums[SDY_DIFFICULTY_EXPERT + 1] = { 0 };

  for (int i = 0; i < 40; i++) {
    const SdyDifficulty grade = SDY_DIFFICULTY_EASY + i % 4;
    g_autoptr(SdyPond) pond =
        sdy_generate(&(SdyRecipe){ i < 32 ? 8 : 9, i < 32 ? 1 : 2, grade, i }, NULL);
    g_autoptr(SdyPond) turned = sdy_pond_transform(pond, 1 + i % 7);
    g_autoptr(SdyPond) relettered = sdy_pond_reletter(turned);
    const int score = sdy_score(pond, NULL);

    g_assert_cmpint(score, >, 0);
    g_assert_cmpint(sdy_score(turned, NULL), ==, score);
    g_assert_cmpint(sdy_score(relettered, NULL), ==, score);
    sums[grade] += score;
  }
  for (SdyDifficulty grade = SDY_DIFFICULTY_MEDIUM; grade <= SDY_DIFFICULTY_EXPERT; grade++)
    g_assert_cmpint(sums[grade], >, sums[grade - 1]);
}

static void
test_unfinished_pond(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond("ABBC/ABBC/ABBD/ADD.", 1);
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
  const SdyDeduction deduction = sdy_deduce(pond, SDY_TECHNIQUES_ALL, NULL);

  g_assert_false(deduction.solved || deduction.contradicted);
  g_assert_cmpint(sdy_set_count(&deduction.open), ==, 16);
  g_assert_cmpuint(explanation->steps->len, ==, 0);
}

static void
test_cancelled(void)
{
  g_autoptr(SdyPond) pond = sdy_test_lesson_pond("what-if");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, cancellable);
  g_assert_false(explanation->solved);
  g_assert_cmpint(sdy_grade(pond, cancellable), ==, SDY_DIFFICULTY_NONE);
}

static void
test_largest_pond(void)
{
  char symbols[SDY_MAX_SQUARES];

  for (int i = 0; i < SDY_MAX_SQUARES; i++)
    symbols[i] = sdy_symbol_for_index(i / SDY_MAX_SIZE);

  g_autoptr(SdyPond) pond = sdy_pond_new(SDY_MAX_SIZE, SDY_MAX_DUCKS, symbols);
  const SdyDeduction deduction = deduce_to_grade(pond, SDY_TECHNIQUES_ALL, SDY_DIFFICULTY_HARD);
  g_assert_false(deduction.solved || deduction.contradicted);
  g_assert_cmpint(sdy_set_count(&deduction.open), ==, SDY_MAX_SQUARES);
}

typedef struct {
  int count;
  int finished;
  int grade_sum;
} Totals;

/* Grades the unique levels of one size (or 0 for any) and label (or NULL for none). */
static Totals
grade_levels(const GArray *levels, int size, const char *label)
{
  Totals totals = { 0 };

  for (guint i = 0; i < levels->len; i++) {
    const SdyTestLevel *level = &g_array_index(levels, SdyTestLevel, i);

    if ((size != 0 && sdy_pond_get_size(level->pond) != size) ||
        g_strcmp0(json_object_get_string_member_with_default(level->members, "label", NULL),
                  label) != 0)
      continue;

    const SdyDeduction deduction = sdy_deduce(level->pond, SDY_TECHNIQUES_QUICK, NULL);
    const gboolean unique = json_object_get_int_member(level->members, "solutions") == 1;
    g_assert_false(deduction.contradicted);
    if (deduction.solved)
      g_assert_true(unique && count_solutions(level->pond, &deduction.ducks, NULL) == 1);
    totals.count += unique;
    totals.finished += deduction.solved;
    totals.grade_sum += deduction.solved ? (int) deduction.hardest : SDY_DIFFICULTY_BEYOND;
  }
  g_assert_cmpint(totals.count, >, 0);
  return totals;
}

static void
test_community(void)
{
  g_autoptr(GArray) levels = sdy_test_load_corpus("community.json");

  if (levels != NULL) {
    const Totals totals = grade_levels(levels, 0, NULL);

    g_assert_cmpint(totals.finished * 100, >=, totals.count * 99);
  }
}

static void
test_star_battle(gconstpointer data)
{
  const int size = GPOINTER_TO_INT(data);
  g_autoptr(GArray) levels = sdy_test_load_corpus("star-battle.json");

  if (levels != NULL) {
    const Totals medium = grade_levels(levels, size, "medium");
    const Totals hard = grade_levels(levels, size, "hard");

    g_assert_cmpint(hard.grade_sum * medium.count, >, medium.grade_sum * hard.count);
    if (size <= 10)
      g_assert_cmpint(hard.finished * 100, >=, hard.count * 97);
  }
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/ladder/steps-hold-in-every-solution", test_steps_hold_in_every_solution);
  g_test_add_func("/ladder/explanation-agrees", test_explanation_agrees_with_deduction);
  g_test_add_func("/ladder/turning-changes-nothing", test_turning_changes_nothing);
  g_test_add_func("/ladder/grade-is-lowest-that-solves", test_grade_is_the_lowest_that_solves);
  g_test_add_func("/ladder/unfinished-pond", test_unfinished_pond);
  g_test_add_func("/ladder/score", test_score);
  g_test_add_func("/ladder/cancelled", test_cancelled);
  g_test_add_func("/ladder/largest-pond", test_largest_pond);
  g_test_add_func("/ladder/corpora/community", test_community);
  g_test_add_data_func("/ladder/corpora/8", GINT_TO_POINTER(8), test_star_battle);
  g_test_add_data_func("/ladder/corpora/10", GINT_TO_POINTER(10), test_star_battle);
  if (g_test_slow())
    g_test_add_data_func("/ladder/corpora/14", GINT_TO_POINTER(14), test_star_battle);

  make_ponds(g_test_slow() ? 100 : 5);
  const int status = g_test_run();
  g_ptr_array_unref(ponds);
  return status;
}
