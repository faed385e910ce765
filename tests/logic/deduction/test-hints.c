#include "sdy-frames.h"
#include "sdy-hint.h"
#include "sdy-referee.h"
#include "sdy-solver.h"
#include "sdy-test-steps.h"

/* It has fourteen solutions. */
#define STRIPES "AAAAA/BBBBB/CCCCC/DDDDD/EEEEE"

static SdyHint *
hint_for(const char *rows, const GPtrArray *history, gboolean auto_crosses)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, 1);

  return sdy_find_hint(pond, history, auto_crosses, NULL);
}

static const SdyStep *
first_step(const SdyHint *hint)
{
  return hint->steps->pdata[0];
}

/* Returns how many ducks were revealed. */
static int
play_by_hints(const SdyPond *pond, gboolean auto_crosses)
{
  g_autoptr(GPtrArray) history = sdy_test_history_new();
  int reveals = 0;

  while (!sdy_is_solved(pond, sdy_test_history_last(history))) {
    const SdyPosition *position = sdy_test_history_last(history);
    g_autoptr(SdyHint) hint = sdy_find_hint(pond, history, auto_crosses, NULL);
    SdySquareSet shown = auto_crosses ? sdy_ruled_out(pond, position) : (SdySquareSet){ 0 };

    g_assert_cmpint(hint->kind, ==, SDY_HINT_STEP);
    sdy_set_unite(&shown, sdy_position_get_crosses(position));
    sdy_set_intersect(&shown, &first_step(hint)->crosses);
    sdy_assert_set(shown, "");
    reveals += first_step(hint)->technique == SDY_TECHNIQUE_REVEAL;
    g_ptr_array_add(history, sdy_step_apply(first_step(hint), position));
    g_assert_cmpuint(history->len, <, SDY_MAX_SQUARES);
  }

  g_autoptr(SdyHint) last = sdy_find_hint(pond, history, auto_crosses, NULL);
  g_assert_cmpint(last->kind, ==, SDY_HINT_SOLVED);
  return reveals;
}

static void
test_hints_solve_the_lessons(void)
{
  g_autoptr(GArray) lessons = sdy_test_load_lessons();

  for (guint i = 0; i < 2 * lessons->len; i++)
    g_assert_cmpint(play_by_hints(g_array_index(lessons, SdyTestLevel, i / 2).pond, i % 2), ==, 0);
}

static void
test_starts_from_the_players_marks(void)
{
  g_autoptr(GPtrArray) history = sdy_test_history_new();

  sdy_test_history_mark(history, "0,3", SDY_MARK_CROSS);
  g_autoptr(SdyHint) hint = hint_for(PUDDLE, history, TRUE);
  g_assert_cmpint(first_step(hint)->technique, ==, SDY_TECHNIQUE_LAST_SQUARE);
  sdy_assert_set(first_step(hint)->evidence, "1,3");
  /* Each last square leaves another, and they come as one hint. */
  sdy_assert_set(first_step(hint)->ducks, "0,1 1,3 2,0 3,2");
}

static void
test_clears_only_without_automatic_crosses(void)
{
  g_autoptr(GPtrArray) history = sdy_test_history_new();

  sdy_test_history_mark(history, "1,3", SDY_MARK_DUCK);
  sdy_test_history_mark(history, "1,0", SDY_MARK_CROSS);
  g_autoptr(SdyHint) manual = hint_for(PUDDLE, history, FALSE);
  g_autoptr(SdyHint) automatic = hint_for(PUDDLE, history, TRUE);
  g_assert_cmpint(first_step(manual)->technique, ==, SDY_TECHNIQUE_CLEAR);
  sdy_assert_set(first_step(manual)->crosses, "0,2 0,3 1,1 1,2 2,2 2,3 3,3");
  sdy_assert_set(first_step(manual)->evidence, "1,3");
  g_assert_cmpint(first_step(automatic)->technique, ==, SDY_TECHNIQUE_LAST_SQUARE);
}

static void
assert_mistake(const char *rows, const GPtrArray *history, const char *wrong, int last_sound,
               gboolean only_together)
{
  g_autoptr(SdyHint) hint = hint_for(rows, history, TRUE);

  g_assert_cmpint(hint->kind, ==, SDY_HINT_MISTAKE);
  sdy_assert_set(hint->wrong, wrong);
  g_assert_cmpint(hint->last_sound, ==, last_sound);
  g_assert_cmpint(hint->only_together, ==, only_together);
}

static void
test_mistakes(void)
{
  g_autoptr(GPtrArray) history = sdy_test_history_new();

  sdy_test_history_mark(history, "0,1", SDY_MARK_DUCK);
  sdy_test_history_mark(history, "3,3", SDY_MARK_DUCK);
  sdy_test_history_mark(history, "1,1", SDY_MARK_CROSS);
  assert_mistake(PUDDLE, history, "3,3", 1, FALSE);
  sdy_test_history_mark(history, "3,3", SDY_MARK_NONE);
  sdy_test_history_mark(history, "2,0 2,1", SDY_MARK_CROSS);
  assert_mistake(PUDDLE, history, "2,0", 4, FALSE);
  sdy_test_history_mark(history, "0,0", SDY_MARK_DUCK);
  assert_mistake(PUDDLE, history, "0,0 2,0", 4, FALSE);

  /* A resumed game has no earlier positions. */
  g_ptr_array_remove_range(history, 0, history->len - 1);
  assert_mistake(PUDDLE, history, "0,0 2,0", -1, FALSE);
}

static void
test_either_solution_is_no_mistake(void)
{
  static const char *const ducks[] = { "0,1", "0,2" };

  for (guint i = 0; i < G_N_ELEMENTS(ducks); i++) {
    g_autoptr(GPtrArray) history = sdy_test_history_new();

    sdy_test_history_mark(history, ducks[i], SDY_MARK_DUCK);
    g_autoptr(SdyHint) hint = hint_for(MUD_HOLE, history, TRUE);
    g_assert_cmpint(hint->kind, ==, SDY_HINT_STEP);
    sdy_test_history_mark(history, "2,2", SDY_MARK_DUCK);
    assert_mistake(MUD_HOLE, history, "2,2", 1, FALSE);
  }
}

static void
test_marks_from_different_solutions(void)
{
  g_autoptr(GPtrArray) history = sdy_test_history_new();

  sdy_test_history_mark(history, "3,1", SDY_MARK_DUCK);
  sdy_test_history_mark(history, "0,1", SDY_MARK_DUCK);
  sdy_test_history_mark(history, "1,3", SDY_MARK_CROSS);
  assert_mistake(MUD_HOLE, history, "0,1", 1, TRUE);
}

static gboolean
any_allows(const GArray *solutions, const SdyPosition *position)
{
  for (guint i = 0; i < solutions->len; i++) {
    SdySquareSet ducks = *sdy_position_get_duck_set(position);
    SdySquareSet crosses = *sdy_position_get_crosses(position);

    sdy_set_subtract(&ducks, &g_array_index(solutions, SdySquareSet, i));
    sdy_set_intersect(&crosses, &g_array_index(solutions, SdySquareSet, i));
    if (sdy_set_is_empty(&ducks) && sdy_set_is_empty(&crosses))
      return TRUE;
  }
  return FALSE;
}

static void
assert_judged_rightly(const SdyPond *pond, const GArray *solutions, const GPtrArray *history)
{
  g_autoptr(SdyHint) hint = sdy_find_hint(pond, history, TRUE, NULL);
  const SdyPosition *present = sdy_test_history_last(history);

  g_assert_cmpint(hint->kind == SDY_HINT_MISTAKE, ==, !any_allows(solutions, present));
  if (hint->kind != SDY_HINT_MISTAKE)
    return;
  for (guint i = hint->last_sound; i < history->len; i++)
    g_assert_cmpint(any_allows(solutions, g_ptr_array_index(history, i)), ==,
                    (int) i == hint->last_sound);

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
    g_autoptr(SdyPosition) alone = sdy_position_with_mark(g_ptr_array_index(history, 0), square,
                                                          sdy_position_get_mark(present, square));

    g_assert_cmpint(!any_allows(solutions, alone), ==,
                    !hint->only_together && sdy_set_has(&hint->wrong, square));
  }
  if (hint->only_together) {
    g_autoptr(SdyPosition) mended = sdy_position_with_marks(present, &hint->wrong, SDY_MARK_NONE);

    g_assert_true(any_allows(solutions, mended));
  }
}

static void
test_random_marks_against_all_solutions(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (int round = 0; round < 120; round++) {
    g_autoptr(SdyPond) pond = sdy_test_random_pond(random, 6, 1);
    g_autoptr(GArray) solutions = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));
    g_autoptr(GPtrArray) history = sdy_test_history_new();

    sdy_solve(pond, &(SdySolveOptions){ 1000, SDY_BUDGET_UNLIMITED, .solutions = solutions }, NULL);
    for (int move = 0; move < 8 && solutions->len > 0; move++) {
      const int at = g_rand_int_range(random, 0, 36);
      const SdyMark mark = g_rand_int_range(random, 0, 4) == 0 ? SDY_MARK_DUCK : SDY_MARK_CROSS;

      g_ptr_array_add(history, sdy_position_with_mark(sdy_test_history_last(history),
                                                      (SdySquare){ at / 6, at % 6 }, mark));
      assert_judged_rightly(pond, solutions, history);
    }
  }
}

static void
test_reveals_where_logic_stops(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(STRIPES, 1);

  g_assert_cmpint(play_by_hints(pond, TRUE), >, 0);
}

static void
test_explanation_reveals(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(MUD_HOLE, 1);
  const SdySquareSet solution = sdy_test_set("0,2 1,0 2,3 3,1");
  g_autoptr(SdyExplanation) stopped = sdy_explain(pond, NULL, NULL);
  g_autoptr(SdyExplanation) revealed = sdy_explain(pond, &solution, NULL);
  const SdyStep *reveal = g_ptr_array_index(revealed->steps, stopped->steps->len);
  g_autofree char *text =
      sdy_say_step(pond, revealed->positions->pdata[stopped->steps->len], reveal);

  g_assert_false(stopped->solved || revealed->solved);
  g_assert_cmpint(stopped->difficulty, ==, SDY_DIFFICULTY_NONE);
  g_assert_cmpstr(sdy_difficulty_get_keyword(revealed->difficulty), ==, "beyond");
  g_assert_cmpstr(sdy_technique_get_keyword(reveal->technique), ==, "reveal");
  g_assert_cmpstr(text, ==,
                  "No technique finds a next step here, but a duck in this row [row 0] can be "
                  "revealed. A solution has a duck on this square [(0, 2)].");
}

/* These ponds take longer to search than a hint's first try allows. */
static void
test_largest_real_ponds(void)
{
  g_autoptr(GArray) levels = sdy_test_load_corpus("star-battle.json");

  for (guint i = 0; levels != NULL && i < levels->len; i++) {
    const SdyPond *pond = g_array_index(levels, SdyTestLevel, i).pond;
    g_autoptr(GPtrArray) history = sdy_test_history_new();

    if (sdy_pond_get_ducks(pond) < 5)
      continue;

    g_autoptr(SdyHint) first = sdy_find_hint(pond, history, TRUE, NULL);
    g_assert_cmpint(first->kind, ==, SDY_HINT_STEP);

    g_autoptr(SdyPosition) crossed = sdy_position_with_marks(
        sdy_test_history_last(history), &first_step(first)->ducks, SDY_MARK_CROSS);
    g_ptr_array_add(history,
                    sdy_position_with_marks(crossed, &first_step(first)->crosses, SDY_MARK_DUCK));
    g_autoptr(SdyHint) second = sdy_find_hint(pond, history, TRUE, NULL);
    SdySquareSet settled = first_step(first)->crosses;

    sdy_set_unite(&settled, &first_step(first)->ducks);
    g_assert_cmpint(second->kind, ==, SDY_HINT_MISTAKE);
    g_assert_true(sdy_set_equal(&second->wrong, &settled));
    g_assert_cmpint(second->last_sound, ==, 0);
  }
}

/* Hints that follow on from the last take the same steps as an explanation. */
static void
test_next_hint_is_known(void)
{
  g_autoptr(GArray) lessons = sdy_test_load_lessons();
  int known = 0;

  for (guint i = 0; i < lessons->len; i++) {
    const SdyPond *pond = g_array_index(lessons, SdyTestLevel, i).pond;
    g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
    g_autoptr(GPtrArray) history = sdy_test_history_new();
    g_autoptr(SdyHint) hint = NULL;

    for (guint j = 1; j < explanation->positions->len; j++) {
      g_autoptr(SdyHint) last = hint;

      hint = last != NULL ? sdy_hint_dup_next(last, sdy_test_history_last(history)) : NULL;
      known += hint != NULL;
      if (hint == NULL)
        hint = sdy_find_hint(pond, history, FALSE, NULL);
      g_assert_null(sdy_hint_dup_next(hint, hint->start));
      g_ptr_array_add(history, sdy_step_apply(first_step(hint), hint->start));
      g_assert_true(
          sdy_position_equal(sdy_test_history_last(history), explanation->positions->pdata[j]));
    }
  }
  g_assert_cmpint(known, >, 50);
}

static SdyHint *
hint_with_note(const char *rows, const char *squares, int least, int most)
{
  g_autoptr(GPtrArray) history = sdy_test_history_new();

  g_ptr_array_add(
      history,
      sdy_position_with_note(history->pdata[0], &(SdyCount){ sdy_test_set(squares), least, most }));
  return hint_for(rows, history, TRUE);
}

static void
test_true_notes_are_used(void)
{
  g_autoptr(SdyHint) holding = hint_with_note(STRIPES, "0,0", 1, SDY_NO_LIMIT);
  g_autoptr(SdyHint) full = hint_with_note(STRIPES, "0,1 0,2 0,3 0,4", 0, 0);

  sdy_assert_set(first_step(holding)->ducks, "0,0");
  g_assert_cmpint(first_step(holding)->needs.n_notes, ==, 1);
  g_assert_cmpint(sdy_step_get_grade(first_step(holding), 1), ==, SDY_DIFFICULTY_EXPERT);
  sdy_assert_set(first_step(full)->crosses, "0,1 0,2 0,3 0,4");
}

static void
test_wrong_note_is_explained(void)
{
  g_autoptr(SdyHint) empty = hint_with_note(PUDDLE, "0,0 1,0", 1, SDY_NO_LIMIT);
  g_autoptr(SdyHint) crowded = hint_with_note(PUDDLE, "0,1 1,3", 0, 1);

  g_assert_cmpint(empty->kind, ==, SDY_HINT_WRONG_NOTE);
  sdy_assert_set(empty->wrong, "0,0 1,0");
  g_assert_true(sdy_technique_is_contradiction(empty->dead_end->technique));
  g_assert_cmpint(crowded->kind, ==, SDY_HINT_WRONG_NOTE);
  g_assert_nonnull(crowded->dead_end);
}

static void
assert_frames_are_short(const SdyPond *pond, const SdyPosition *position, const SdyHint *hint)
{
  g_autoptr(GPtrArray) frames = sdy_frames_for_hint(pond, position, hint);

  g_assert_cmpuint(frames->len, >=, 2);
  for (guint i = 0; i < frames->len; i++) {
    g_auto(GStrv) words = g_strsplit(((const SdyFrame *) frames->pdata[i])->text, " ", -1);

    g_assert_cmpuint(g_strv_length(words), <=, SDY_MOST_WORDS_IN_FRAME);
  }
}

static SdyHintKind
assert_why_is_answered(const SdyPond *pond, const GPtrArray *history, SdySquare square,
                       const SdySquareSet *solution)
{
  g_autoptr(SdyHint) why = sdy_find_why(pond, history, square, NULL);
  g_autoptr(SdyPosition) position = sdy_position_ref(why->start);

  g_assert_true(why->kind == SDY_HINT_WHY || why->kind == SDY_HINT_TOWARDS);
  assert_frames_are_short(pond, sdy_test_history_last(history), why);
  for (guint i = 0; i < why->steps->len; i++) {
    g_autoptr(SdyPosition) before = position;

    position = sdy_step_apply(why->steps->pdata[i], before);
  }
  g_assert_true(why->reached || why->kind == SDY_HINT_TOWARDS);
  g_assert_cmpint(sdy_position_get_mark(position, square), ==,
                  !why->reached                   ? SDY_MARK_NONE
                  : sdy_set_has(solution, square) ? SDY_MARK_DUCK
                                                  : SDY_MARK_CROSS);
  return why->kind;
}

static void
assert_mistake_is_explained(const SdyPond *pond, GPtrArray *history, SdySquare square,
                            const SdySquareSet *solution)
{
  g_ptr_array_add(history, sdy_position_with_mark(sdy_test_history_last(history), square,
                                                  sdy_set_has(solution, square) ? SDY_MARK_CROSS
                                                                                : SDY_MARK_DUCK));

  g_autoptr(SdyHint) hint = sdy_find_hint(pond, history, TRUE, NULL);
  g_assert_cmpint(hint->kind, ==, SDY_HINT_MISTAKE);
  g_assert_true(sdy_set_has(&hint->first_wrong, square));
  g_assert_nonnull(hint->dead_end);
  assert_frames_are_short(pond, sdy_test_history_last(history), hint);
  g_ptr_array_set_size(history, (int) history->len - 1);
}

/* From the empty pond, and with one duck down. */
static void
test_why_and_mistakes_on_every_square(void)
{
  g_autoptr(GArray) lessons = sdy_test_load_lessons();
  guint kinds = 0;

  for (guint i = 0; i < 2 * lessons->len; i++) {
    const SdyPond *pond = g_array_index(lessons, SdyTestLevel, i / 2).pond;
    const SdySquareSet solution =
        sdy_solve(pond, &(SdySolveOptions){ 1, SDY_BUDGET_UNLIMITED }, NULL).first;
    g_autoptr(GPtrArray) history = sdy_test_history_new();

    if (i % 2 == 1)
      g_ptr_array_add(history,
                      sdy_position_with_mark(history->pdata[0], sdy_set_first_from(&solution, 2, 0),
                                             SDY_MARK_DUCK));
    SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(pond)) {
      if (!g_test_slow() &&
          (square.row + 3 * square.col + i) % (sdy_pond_get_size(pond) > 7 ? 29 : 3) != 0)
        continue;
      kinds |= 1U << assert_why_is_answered(pond, history, square, &solution);
      assert_mistake_is_explained(pond, history, square, &solution);
    }
  }
  g_assert_cmphex(kinds, ==, 1U << SDY_HINT_WHY | 1U << SDY_HINT_TOWARDS);
}

static void
test_why_with_several_solutions(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(MUD_HOLE, 1);
  g_autoptr(GPtrArray) history = sdy_test_history_new();
  g_autoptr(SdyHint) open = sdy_find_why(pond, history, (SdySquare){ 0, 1 }, NULL);
  g_autoptr(SdyHint) settled = sdy_find_why(pond, history, (SdySquare){ 1, 1 }, NULL);

  g_assert_cmpint(open->kind, ==, SDY_HINT_EITHER_WAY);
  g_assert_cmpint(settled->kind, ==, SDY_HINT_WHY);
}

static void
test_no_solution(void)
{
  g_autoptr(GPtrArray) history = sdy_test_history_new();

  sdy_test_history_mark(history, "0,0", SDY_MARK_DUCK);
  g_autoptr(SdyHint) hint = hint_for("ABCC/CCCC/DDDD/DDDD", history, TRUE);
  g_assert_cmpint(hint->kind, ==, SDY_HINT_NO_SOLUTION);
  g_assert_null(hint->steps);
}

static void
test_cancelled(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(GPtrArray) history = sdy_test_history_new();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_autoptr(SdyHint) hint = sdy_find_hint(pond, history, TRUE, cancellable);
  g_assert_cmpint(hint->kind, ==, SDY_HINT_UNKNOWN);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/hints/solve-the-lessons", test_hints_solve_the_lessons);
  g_test_add_func("/hints/start-from-the-marks", test_starts_from_the_players_marks);
  g_test_add_func("/hints/clear", test_clears_only_without_automatic_crosses);
  g_test_add_func("/hints/mistakes/one-solution", test_mistakes);
  g_test_add_func("/hints/mistakes/either-solution", test_either_solution_is_no_mistake);
  g_test_add_func("/hints/mistakes/different-solutions", test_marks_from_different_solutions);
  g_test_add_func("/hints/mistakes/random", test_random_marks_against_all_solutions);
  g_test_add_func("/hints/next-is-known", test_next_hint_is_known);
  g_test_add_func("/hints/notes/true", test_true_notes_are_used);
  g_test_add_func("/hints/notes/wrong", test_wrong_note_is_explained);
  g_test_add_func("/hints/why/every-square", test_why_and_mistakes_on_every_square);
  g_test_add_func("/hints/why/several-solutions", test_why_with_several_solutions);
  g_test_add_func("/hints/reveal", test_reveals_where_logic_stops);
  g_test_add_func("/hints/reveal-in-explanation", test_explanation_reveals);
  g_test_add_func("/hints/no-solution", test_no_solution);
  g_test_add_func("/hints/cancelled", test_cancelled);
  if (g_test_slow())
    g_test_add_func("/hints/largest-real-ponds", test_largest_real_ponds);
  return g_test_run();
}
