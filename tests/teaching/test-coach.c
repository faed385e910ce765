#include "sdy-coach.h"
#include "sdy-game-test.h"

#define NO_SOLUTION "ABCC/CCCC/DDDD/DDDD"

typedef struct {
  SdyGame *game;
  SdyCoach *coach;
} Fixture;

static void
set_up(Fixture *f, gconstpointer rows)
{
  f->game = sdy_test_game_new(rows);
  f->coach = sdy_coach_new(f->game);
}

static void
tear_down(Fixture *f, gconstpointer rows)
{
  g_assert_finalize_object(f->coach);
  g_assert_finalize_object(f->game);
}

static SdyCoachState
answer(const Fixture *f)
{
  sdy_wait_until(sdy_coach_get_state(f->coach) != SDY_COACH_THINKING);
  return sdy_coach_get_state(f->coach);
}

static SdyHintKind
ask_for_kind(const Fixture *f)
{
  sdy_coach_ask(f->coach, TRUE);
  g_assert_cmpint(answer(f), ==, SDY_COACH_HINT);
  return sdy_coach_get_hint(f->coach)->kind;
}

static SdyCoachState
ask(const Fixture *f)
{
  sdy_coach_ask(f->coach, TRUE);
  return answer(f);
}

/* Blocks until the one search under way has come back, and delivers its answer. */
static void
let_search_end(void)
{
  g_assert_true(g_main_context_iteration(NULL, TRUE));
}

static void
test_ask_and_apply(Fixture *f, gconstpointer rows)
{
  g_assert_cmpint(ask(f), ==, SDY_COACH_HINT);
  g_assert_cmpint(ask(f), ==, SDY_COACH_HINT);

  const SdyStep step = *sdy_coach_get_step(f->coach);

  sdy_coach_apply(f->coach);
  g_assert_cmpint(sdy_coach_get_state(f->coach), ==, SDY_COACH_SILENT);
  g_assert_null(sdy_coach_get_step(f->coach));
  g_assert_true(
      sdy_set_equal(sdy_position_get_duck_set(sdy_game_get_position(f->game)), &step.ducks));
  g_assert_true(
      sdy_set_equal(sdy_position_get_crosses(sdy_game_get_position(f->game)), &step.crosses));
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, 1);
  g_assert_true(sdy_game_can_undo(f->game));
  sdy_game_undo(f->game);
  sdy_assert_marks(f->game, "", "");
}

static void
test_hints_alone_win(Fixture *f, gconstpointer rows)
{
  guint hints = 0;

  for (; !sdy_game_is_won(f->game); hints++) {
    /* The second press comes while the coach is still thinking. */
    sdy_coach_ask(f->coach, TRUE);
    g_assert_cmpint(ask(f), ==, SDY_COACH_HINT);
    sdy_coach_apply(f->coach);
  }
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, hints);
  g_assert_cmpint(ask(f), ==, SDY_COACH_SILENT);
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, hints);
}

static void
test_mistake_and_going_back(Fixture *f, gconstpointer rows)
{
  sdy_test_click(f->game, "0,1 3,3 2,0", SDY_CLICK_DUCK);
  sdy_test_click(f->game, "1,3", SDY_CLICK_CROSS);
  g_assert_cmpint(ask_for_kind(f), ==, SDY_HINT_MISTAKE);
  g_assert_cmpint(ask_for_kind(f), ==, SDY_HINT_MISTAKE);
  sdy_assert_set(sdy_coach_get_hint(f->coach)->wrong, "1,3 3,3");
  g_assert_false(sdy_coach_get_hint(f->coach)->only_together);
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, 1);
  sdy_coach_apply(f->coach);
  sdy_assert_marks(f->game, "0,1", "");
  while (sdy_game_can_redo(f->game))
    sdy_game_redo(f->game);
  sdy_assert_marks(f->game, "0,1 2,0 3,3", "1,3");
}

static void
test_mistake_on_a_resumed_board(Fixture *f, gconstpointer rows)
{
  g_autoptr(SdyPosition) saved = sdy_test_position("0,1 3,3 2,0");
  g_autoptr(SdyGame) game = sdy_test_resume(sdy_game_get_level(f->game), saved, 0, 0);
  g_autoptr(SdyCoach) coach = sdy_coach_new(game);

  g_assert_cmpint(ask_for_kind(&(Fixture){ game, coach }), ==, SDY_HINT_MISTAKE);
  sdy_coach_apply(coach);
  sdy_assert_marks(game, "0,1 2,0", "");
}

static void
test_marks_from_two_solutions(Fixture *f, gconstpointer rows)
{
  sdy_test_click(f->game, "0,1 3,1", SDY_CLICK_DUCK);
  g_assert_cmpint(ask_for_kind(f), ==, SDY_HINT_MISTAKE);
  g_assert_true(sdy_coach_get_hint(f->coach)->only_together);
  sdy_coach_apply(f->coach);
  sdy_assert_marks(f->game, "0,1", "");
}

static void
test_wrong_note_is_removed(Fixture *f, gconstpointer rows)
{
  const SdyDrag drag = sdy_test_drag("0,0 1,0");

  sdy_game_drag_note(f->game, &drag, SDY_BOUND_EXACTLY);
  sdy_game_end_drag(f->game);
  sdy_test_click(f->game, "0,1", SDY_CLICK_DUCK);
  g_assert_cmpint(ask_for_kind(f), ==, SDY_HINT_WRONG_NOTE);
  sdy_coach_apply(f->coach);
  sdy_assert_marks(f->game, "0,1", "");
  g_assert_cmpint(sdy_position_get_n_notes(sdy_game_get_position(f->game)), ==, 0);
}

static void
test_why_takes_its_steps_as_one_move(Fixture *f, gconstpointer rows)
{
  sdy_coach_choose_square(f->coach);
  g_assert_cmpint(sdy_coach_get_state(f->coach), ==, SDY_COACH_CHOOSING);
  sdy_coach_ask_why(f->coach, (SdySquare){ 2, 0 });
  g_assert_cmpint(answer(f), ==, SDY_COACH_HINT);
  g_assert_cmpuint(sdy_count_steps_told(sdy_coach_get_hint(f->coach)), >, 1);
  sdy_coach_apply(f->coach);
  g_assert_cmpint(sdy_position_get_mark(sdy_game_get_position(f->game), (SdySquare){ 2, 0 }), ==,
                  SDY_MARK_DUCK);
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, 1);
  sdy_game_undo(f->game);
  sdy_assert_marks(f->game, "", "");
}

static void
test_move_drops_a_search(Fixture *f, gconstpointer rows)
{
  sdy_coach_ask(f->coach, TRUE);
  sdy_test_click(f->game, "0,0", SDY_CLICK_DUCK);
  let_search_end();
  g_assert_cmpint(sdy_coach_get_state(f->coach), ==, SDY_COACH_SILENT);
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, 0);
}

static void
test_other_move_drops_a_hint(Fixture *f, gconstpointer rows)
{
  g_assert_cmpint(ask(f), ==, SDY_COACH_HINT);
  sdy_test_click(f->game, "0,1", SDY_CLICK_DUCK);
  g_assert_cmpint(sdy_coach_get_state(f->coach), ==, SDY_COACH_SILENT);
}

static void
test_hint_stays_while_followed(Fixture *f, gconstpointer rows)
{
  g_assert_cmpint(ask(f), ==, SDY_COACH_HINT);

  const SdySquareSet crosses = sdy_coach_get_step(f->coach)->crosses;

  g_assert_cmpint(sdy_set_count(&crosses), >, 1);
  SDY_FOR_EACH_IN_SET (square, &crosses) {
    g_assert_cmpint(sdy_coach_get_state(f->coach), ==, SDY_COACH_HINT);
    sdy_game_click(f->game, square, SDY_CLICK_CROSS);
  }
  g_assert_cmpint(sdy_coach_get_state(f->coach), ==, SDY_COACH_SILENT);
}

static void
test_show_solution(Fixture *f, gconstpointer rows)
{
  sdy_coach_show_solution(f->coach);
  g_assert_cmpint(answer(f), ==, SDY_COACH_SOLUTION);
  sdy_assert_set(*sdy_coach_get_solution(f->coach), PUDDLE_SOLUTION);
  g_assert_true(sdy_game_get_help(f->game)->saw_solution);
  sdy_test_click(f->game, "0,0", SDY_CLICK_DUCK);
  g_assert_cmpint(sdy_coach_get_state(f->coach), ==, SDY_COACH_SOLUTION);
  sdy_coach_apply(f->coach);
  sdy_assert_marks(f->game, PUDDLE_SOLUTION, "");
  g_assert_true(sdy_game_is_won(f->game));
  g_assert_cmpint(sdy_coach_get_state(f->coach), ==, SDY_COACH_SILENT);
}

static void
test_no_solution_is_no_help(Fixture *f, gconstpointer rows)
{
  g_assert_cmpint(ask_for_kind(f), ==, SDY_HINT_NO_SOLUTION);
  sdy_coach_show_solution(f->coach);
  g_assert_cmpint(answer(f), ==, SDY_COACH_NO_SOLUTION);
  sdy_coach_apply(f->coach);
  sdy_assert_marks(f->game, "", "");
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, 0);
}

static void
test_finalizes_while_thinking(Fixture *f, gconstpointer rows)
{
  SdyCoach *coach = sdy_coach_new(f->game);

  sdy_coach_ask(coach, TRUE);
  g_assert_finalize_object(coach);
  let_search_end();
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, 0);
}

static void
add(const char *path, const char *rows, void (*test)(Fixture *, gconstpointer))
{
  g_test_add(path, Fixture, rows, set_up, test, tear_down);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  add("/coach/ask-and-apply", PUDDLE, test_ask_and_apply);
  add("/coach/hints-alone-win", POND, test_hints_alone_win);
  add("/coach/mistake-and-going-back", PUDDLE, test_mistake_and_going_back);
  add("/coach/mistake-on-a-resumed-board", PUDDLE, test_mistake_on_a_resumed_board);
  add("/coach/marks-from-two-solutions", MUD_HOLE, test_marks_from_two_solutions);
  add("/coach/wrong-note-is-removed", PUDDLE, test_wrong_note_is_removed);
  add("/coach/why-takes-its-steps", PUDDLE, test_why_takes_its_steps_as_one_move);
  add("/coach/move-drops-a-search", PUDDLE, test_move_drops_a_search);
  add("/coach/other-move-drops-a-hint", PUDDLE, test_other_move_drops_a_hint);
  add("/coach/hint-stays-while-followed", PUDDLE, test_hint_stays_while_followed);
  add("/coach/show-solution", PUDDLE, test_show_solution);
  add("/coach/no-solution-is-no-help", NO_SOLUTION, test_no_solution_is_no_help);
  add("/coach/finalizes-while-thinking", PUDDLE, test_finalizes_while_thinking);
  return g_test_run();
}
