#include "sdy-game-test.h"

enum {
  NAP_MILLISECONDS = 5
};

typedef struct {
  SdyGame *game;
  int changes;
  int wins;
} Fixture;

static void
count(int *counter)
{
  (*counter)++;
}

static void
set_up(Fixture *f, gconstpointer data)
{
  f->game = sdy_test_game_new(PUDDLE);
  g_signal_connect_swapped(f->game, "changed", G_CALLBACK(count), &f->changes);
  g_signal_connect_swapped(f->game, "won", G_CALLBACK(count), &f->wins);
}

static void
tear_down(Fixture *f, gconstpointer data)
{
  SdyLevel *level = g_object_ref(sdy_game_get_level(f->game));

  g_assert_finalize_object(f->game);
  g_assert_finalize_object(level);
}

static void
drag(SdyGame *game, const char *squares)
{
  const SdyDrag path = sdy_test_drag(squares);

  sdy_game_drag_crosses(game, &path);
}

static void
nap(void)
{
  g_usleep(NAP_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
}

static void
test_clicks(Fixture *f, gconstpointer data)
{
  sdy_test_click(f->game, "0,0 0,1", SDY_CLICK_DUCK);
  sdy_test_click(f->game, "1,0 1,1", SDY_CLICK_CROSS);
  sdy_assert_marks(f->game, "0,0 0,1", "1,0 1,1");
  sdy_test_click(f->game, "0,0 1,0", SDY_CLICK_DUCK);
  sdy_assert_marks(f->game, "0,1 1,0", "1,1");
  sdy_test_click(f->game, "0,1 1,1", SDY_CLICK_CROSS);
  sdy_assert_marks(f->game, "1,0", "0,1");
  g_assert_cmpint(f->changes, ==, 8);
}

static void
test_cycle(Fixture *f, gconstpointer data)
{
  sdy_test_click(f->game, "2,3", SDY_CLICK_CYCLE);
  sdy_assert_marks(f->game, "", "2,3");
  sdy_test_click(f->game, "2,3", SDY_CLICK_CYCLE);
  sdy_assert_marks(f->game, "2,3", "");
  sdy_test_click(f->game, "2,3", SDY_CLICK_CYCLE);
  sdy_assert_marks(f->game, "", "");
}

static void
test_drag_is_one_move(Fixture *f, gconstpointer data)
{
  drag(f->game, "0,0 0,1");
  sdy_assert_marks(f->game, "", "0,0 0,1");
  /* Its own cross on the first square does not turn it into an eraser. */
  drag(f->game, "0,0 0,1 0,2");
  g_assert_true(sdy_game_is_dragging(f->game));
  sdy_game_end_drag(f->game);
  g_assert_false(sdy_game_is_dragging(f->game));
  sdy_assert_marks(f->game, "", "0,0 0,1 0,2");
  sdy_game_undo(f->game);
  sdy_assert_marks(f->game, "", "");
  g_assert_false(sdy_game_can_undo(f->game));
  sdy_game_redo(f->game);
  sdy_assert_marks(f->game, "", "0,0 0,1 0,2");
}

static void
test_drag_spares_ducks(Fixture *f, gconstpointer data)
{
  sdy_test_click(f->game, "0,1", SDY_CLICK_DUCK);
  sdy_test_click(f->game, "0,2", SDY_CLICK_CROSS);
  drag(f->game, "0,1 0,0 0,2 0,3");
  sdy_game_end_drag(f->game);
  sdy_assert_marks(f->game, "0,1", "0,0 0,2 0,3");
  drag(f->game, "0,2 0,1 0,0 1,0");
  sdy_game_end_drag(f->game);
  sdy_assert_marks(f->game, "0,1", "0,3");
}

static void
test_drag_is_cancelled(Fixture *f, gconstpointer data)
{
  drag(f->game, "0,0 0,1");
  sdy_game_cancel_drag(f->game);
  sdy_game_end_drag(f->game);
  sdy_assert_marks(f->game, "", "");
  g_assert_false(sdy_game_can_undo(f->game));
  g_assert_cmpint(f->changes, ==, 2);
}

static void
test_restart_can_be_undone(Fixture *f, gconstpointer data)
{
  sdy_game_restart(f->game, FALSE);
  g_assert_false(sdy_game_can_undo(f->game));
  sdy_test_click(f->game, "0,1", SDY_CLICK_DUCK);
  sdy_test_click(f->game, "3,3", SDY_CLICK_CROSS);
  sdy_game_get_help(f->game)->mistakes++;
  sdy_game_restart(f->game, FALSE);
  sdy_assert_marks(f->game, "", "");
  g_assert_cmpuint(sdy_test_count_hints(f->game), ==, 1);
  sdy_game_undo(f->game);
  sdy_assert_marks(f->game, "0,1", "3,3");
}

static void
test_win_by_removing_a_duck(Fixture *f, gconstpointer data)
{
  sdy_test_click(f->game, "0,0 " PUDDLE_SOLUTION, SDY_CLICK_DUCK);
  g_assert_false(sdy_game_is_won(f->game));
  g_assert_cmpint(f->wins, ==, 0);
  sdy_test_click(f->game, "0,0", SDY_CLICK_DUCK);
  g_assert_true(sdy_game_is_won(f->game));
  g_assert_cmpint(f->wins, ==, 1);
}

static void
test_no_moves_after_a_win(Fixture *f, gconstpointer data)
{
  sdy_test_click(f->game, PUDDLE_SOLUTION, SDY_CLICK_DUCK);
  sdy_test_click(f->game, "0,1", SDY_CLICK_DUCK);
  drag(f->game, "3,0 3,1");
  sdy_game_end_drag(f->game);
  sdy_game_restart(f->game, FALSE);
  sdy_assert_marks(f->game, PUDDLE_SOLUTION, "");
  g_assert_cmpint(f->changes, ==, 4);

  /* Going back over the moves wins nothing again. */
  sdy_game_undo(f->game);
  sdy_assert_marks(f->game, "0,1 1,3 2,0", "");
  g_assert_true(sdy_game_is_over(f->game) && !sdy_game_is_won(f->game));
  sdy_game_redo(f->game);
  g_assert_true(sdy_game_is_won(f->game));
  g_assert_cmpint(f->wins, ==, 1);
}

static void
test_positions_leave_out_what_was_undone(Fixture *f, gconstpointer data)
{
  sdy_test_click(f->game, "0,1 1,3 2,0", SDY_CLICK_DUCK);
  sdy_game_undo(f->game);

  g_autoptr(GPtrArray) positions = sdy_game_dup_positions(f->game);

  g_assert_cmpuint(positions->len, ==, 3);
  for (guint i = 0; i < positions->len; i++)
    g_assert_cmpint(sdy_position_get_n_ducks(positions->pdata[i]), ==, i);
}

static void
assert_clock_stands(SdyGame *game)
{
  const gint64 before = sdy_game_get_milliseconds(game);

  nap();
  g_assert_cmpint(sdy_game_get_milliseconds(game), ==, before);
}

static void
test_clock(Fixture *f, gconstpointer data)
{
  assert_clock_stands(f->game);
  sdy_game_set_clock_running(f->game, TRUE);
  nap();
  sdy_game_set_clock_running(f->game, TRUE);
  sdy_game_set_clock_running(f->game, FALSE);
  assert_clock_stands(f->game);
  sdy_game_set_clock_running(f->game, TRUE);
  sdy_test_click(f->game, "0,0", SDY_CLICK_DUCK);
  sdy_game_restart(f->game, FALSE);
  nap();
  g_assert_cmpint(sdy_game_get_milliseconds(f->game), >=, NAP_MILLISECONDS + NAP_MILLISECONDS);
  sdy_test_click(f->game, PUDDLE_SOLUTION, SDY_CLICK_DUCK);
  assert_clock_stands(f->game);
  sdy_game_set_clock_running(f->game, TRUE);
  assert_clock_stands(f->game);
}

static void
test_resumed(Fixture *f, gconstpointer data)
{
  SdyLevel *level = sdy_game_get_level(f->game);
  g_autoptr(SdyPosition) position = sdy_test_position("0,1");
  g_autoptr(SdyGame) game = sdy_test_resume(level, position, 61000, 2);
  g_autoptr(SdyGame) negative = sdy_test_resume(level, position, -5, 0);
  g_autoptr(SdyGame) huge = sdy_test_resume(level, position, G_MAXINT64, 0);

  sdy_assert_marks(game, "0,1", "");
  g_assert_false(sdy_game_can_undo(game));
  g_assert_cmpint(sdy_game_get_milliseconds(game), ==, 61000);
  g_assert_cmpuint(sdy_test_count_hints(game), ==, 2);
  g_assert_cmpint(sdy_game_get_milliseconds(negative), ==, 0);
  sdy_game_set_clock_running(huge, TRUE);
  nap();
  g_assert_cmpint(sdy_game_get_milliseconds(huge), >, 0);
}

static void
add(const char *path, void (*test)(Fixture *, gconstpointer))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  add("/game/clicks", test_clicks);
  add("/game/cycle", test_cycle);
  add("/game/drag-is-one-move", test_drag_is_one_move);
  add("/game/drag-spares-ducks", test_drag_spares_ducks);
  add("/game/drag-is-cancelled", test_drag_is_cancelled);
  add("/game/restart-can-be-undone", test_restart_can_be_undone);
  add("/game/win-by-removing-a-duck", test_win_by_removing_a_duck);
  add("/game/no-moves-after-a-win", test_no_moves_after_a_win);
  add("/game/positions-leave-out-what-was-undone", test_positions_leave_out_what_was_undone);
  add("/game/clock", test_clock);
  add("/game/resumed", test_resumed);
  return g_test_run();
}
