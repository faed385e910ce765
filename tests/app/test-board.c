/* The X server for tests has no touch screen. So these emit the signals of the board's own event
 * controllers, and answer the two questions that the board asks its drag gesture. That covers the
 * board's timing and what follows from it, but not the toolkit's delivery of touches. */
#include "sdy-app-test.h"
#include "sdy-board-square.h"

enum {
  SIZE = 4,
  LONG_PRESS_MILLISECONDS = 400
};

static struct {
  gboolean is_finger;
  graphene_point_t start;
} press;

GdkEventSequence *get_sequence_stand_in(GtkGestureSingle *gesture) __asm__(
    "__wrap_gtk_gesture_single_get_current_sequence");
gboolean get_start_point_stand_in(GtkGestureDrag *gesture, double *x,
                                  double *y) __asm__("__wrap_gtk_gesture_drag_get_start_point");

GdkEventSequence *
get_sequence_stand_in(GtkGestureSingle *gesture)
{
  return press.is_finger ? (GdkEventSequence *) &press : NULL;
}

gboolean
get_start_point_stand_in(GtkGestureDrag *gesture, double *x, double *y)
{
  *x = press.start.x;
  *y = press.start.y;
  return TRUE;
}

static void
play_puddle(const SdyTestApp *app)
{
  const SdyPlace place = sdy_test_add_pack(app, "Mine", "Puddle", PUDDLE);

  sdy_navigator_play(app->context.navigator, place.pack, place.level);
  sdy_test_wait_for_frame(app);
}

static GtkWidget *
square_at(int row, int col)
{
  g_autoptr(GPtrArray) squares = sdy_test_find_all(SDY_TYPE_BOARD_SQUARE);

  g_assert_cmpuint(squares->len, ==, (guint) (SIZE * SIZE));
  return squares->pdata[sdy_square_index((SdySquare){ row, col }, SIZE)];
}

static graphene_point_t
centre_of(int row, int col)
{
  graphene_rect_t bounds;
  graphene_point_t centre;

  g_assert_true(
      gtk_widget_compute_bounds(square_at(row, col), sdy_test_find(SDY_TYPE_BOARD), &bounds));
  graphene_rect_get_center(&bounds, &centre);
  return centre;
}

#define assert_label(row, col, label)                                                              \
  gtk_test_accessible_assert_property(square_at(row, col), GTK_ACCESSIBLE_PROPERTY_LABEL, label)

static gpointer
controller_of(GType type)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(sdy_test_find(SDY_TYPE_BOARD));

  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

    if (G_OBJECT_TYPE(controller) == type)
      return controller;
  }
  g_assert_not_reached();
}

static void
type_key(guint keyval)
{
  gboolean used = FALSE;

  g_signal_emit_by_name(controller_of(GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed", keyval, 0, 0,
                        &used);
  g_assert_true(used);
}

static void
put_down(int row, int col, gboolean is_finger)
{
  press.is_finger = is_finger;
  press.start = centre_of(row, col);
  g_signal_emit_by_name(controller_of(GTK_TYPE_GESTURE_DRAG), "drag-begin", (double) press.start.x,
                        (double) press.start.y);
}

/* The signal is "drag-update", or "drag-end" to lift there. */
static void
move_to(int row, int col, const char *signal)
{
  const graphene_point_t to = centre_of(row, col);

  g_signal_emit_by_name(controller_of(GTK_TYPE_GESTURE_DRAG), signal,
                        (double) (to.x - press.start.x), (double) (to.y - press.start.y));
}

static void
note_timeout(gpointer over)
{
  *(gboolean *) over = TRUE;
}

/* Timeouts fire in order, so the board's own has had its turn by the end of this one. */
static void
hold(void)
{
  gboolean over = FALSE;

  g_timeout_add_once(LONG_PRESS_MILLISECONDS + 1, note_timeout, &over);
  sdy_wait_until(over);
}

static void
test_labels(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);
  assert_label(2, 3, "Row 3, column 4, patch D, empty");
  type_key(GDK_KEY_space);
  assert_label(0, 0, "Row 1, column 1, patch A, duck");
  assert_label(1, 1, "Row 2, column 2, patch B, ruled out");
  type_key(GDK_KEY_Right);
  type_key(GDK_KEY_d);
  assert_label(0, 0, "Row 1, column 1, patch A, duck, in conflict");
  type_key(GDK_KEY_Page_Down);
  type_key(GDK_KEY_End);
  type_key(GDK_KEY_x);
  assert_label(3, 3, "Row 4, column 4, patch D, crossed out");
}

/* Goes once round the window, and counts the stops on a square. */
static int
count_board_stops(GtkWindow *window, GtkDirectionType direction)
{
  g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
  int stops = 0;

  gtk_window_set_focus(window, NULL);
  while (gtk_widget_child_focus(GTK_WIDGET(window), direction) &&
         g_hash_table_add(visited, gtk_window_get_focus(window)))
    stops += SDY_IS_BOARD_SQUARE(gtk_window_get_focus(window));
  g_assert_true(g_hash_table_contains(visited, square_at(1, 1)));
  gtk_widget_grab_focus(square_at(1, 1));
  gtk_widget_child_focus(GTK_WIDGET(window), direction);
  g_assert_false(SDY_IS_BOARD_SQUARE(gtk_window_get_focus(window)));
  return stops;
}

static void
test_one_tab_stop(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);
  type_key(GDK_KEY_Right);
  type_key(GDK_KEY_Down);
  g_assert_cmpint(count_board_stops(GTK_WINDOW(app->window), GTK_DIR_TAB_FORWARD), ==, 1);
  g_assert_cmpint(count_board_stops(GTK_WINDOW(app->window), GTK_DIR_TAB_BACKWARD), ==, 1);
}

static void
test_stays_left_to_right(SdyTestApp *app, gconstpointer data)
{
  gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
  play_puddle(app);
  g_assert_cmpint(gtk_widget_get_direction(GTK_WIDGET(app->window)), ==, GTK_TEXT_DIR_RTL);
  g_assert_cmpfloat(centre_of(0, 0).x, <, centre_of(0, 1).x);
  put_down(2, 0, FALSE);
  move_to(2, 0, "drag-end");
  assert_label(2, 0, "Row 3, column 1, patch A, duck");
  type_key(GDK_KEY_Right);
  g_assert_true(gtk_widget_is_focus(square_at(2, 1)));
  gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
}

static void
test_long_press_crosses_out(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);
  put_down(3, 3, TRUE);
  hold();
  assert_label(3, 3, "Row 4, column 4, patch D, crossed out");
  move_to(3, 3, "drag-end");
  assert_label(3, 3, "Row 4, column 4, patch D, crossed out");
  sdy_test_activate(SDY_TYPE_BOARD, "game.undo");
  assert_label(3, 3, "Row 4, column 4, patch D, empty");
}

static void
test_tap_and_slow_click_place_ducks(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);
  put_down(0, 1, TRUE);
  move_to(0, 1, "drag-end");
  put_down(1, 3, FALSE);
  hold();
  move_to(1, 3, "drag-end");
  assert_label(0, 1, "Row 1, column 2, patch B, duck");
  assert_label(1, 3, "Row 2, column 4, patch C, duck");
}

static void
test_fast_drag_and_escape(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);
  put_down(1, 0, TRUE);
  move_to(1, 3, "drag-update");
  assert_label(1, 1, "Row 2, column 2, patch B, crossed out");
  assert_label(1, 2, "Row 2, column 3, patch B, crossed out");
  type_key(GDK_KEY_Escape);
  move_to(1, 0, "drag-end");
  assert_label(1, 0, "Row 2, column 1, patch A, empty");
  assert_label(1, 2, "Row 2, column 3, patch B, empty");
}

static void
test_straying_drag(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);

  const double side = sdy_board_get_geometry(SDY_BOARD(sdy_test_find(SDY_TYPE_BOARD)))->side;
  put_down(1, 0, FALSE);
  g_signal_emit_by_name(controller_of(GTK_TYPE_GESTURE_DRAG), "drag-update", side, side / 2 + 5);
  g_signal_emit_by_name(controller_of(GTK_TYPE_GESTURE_DRAG), "drag-update", 3 * side,
                        side / 2 + 5);
  sdy_assert_signs(SDY_SIGN_CROSS, "1,0 1,1 1,2 1,3");
  move_to(2, 3, "drag-end");
  sdy_assert_signs(SDY_SIGN_CROSS, "1,0 1,1 1,2 1,3 2,3");
}

static void
test_sweep_from_the_bank(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);
  press.is_finger = FALSE;
  press.start = centre_of(2, 0);
  press.start.x = (float) sdy_board_get_geometry(SDY_BOARD(sdy_test_find(SDY_TYPE_BOARD)))->x - 6;
  g_signal_emit_by_name(controller_of(GTK_TYPE_GESTURE_DRAG), "drag-begin", (double) press.start.x,
                        (double) press.start.y);
  move_to(2, 1, "drag-end");
  sdy_assert_signs(SDY_SIGN_CROSS, "2,0 2,1");
  g_signal_emit_by_name(controller_of(GTK_TYPE_GESTURE_DRAG), "drag-begin", (double) press.start.x,
                        (double) press.start.y);
  g_signal_emit_by_name(controller_of(GTK_TYPE_GESTURE_DRAG), "drag-end", 0.0, 0.0);
  sdy_assert_signs(SDY_SIGN_CROSS, "2,0 2,1 2,2 2,3");

  /* Along the bank, it counts a band and marks nothing. */
  g_signal_emit_by_name(controller_of(GTK_TYPE_GESTURE_DRAG), "drag-begin", (double) press.start.x,
                        (double) press.start.y);
  move_to(0, 0, "drag-end");
  sdy_test_expect("Rows 1 to 3");
  sdy_assert_signs(SDY_SIGN_CROSS, "2,0 2,1 2,2 2,3");
}

static void
test_closing_under_a_finger(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);
  put_down(0, 0, TRUE);
  sdy_test_close_window(app);
  hold();
  g_assert_null(sdy_progress_get_latest_board(app->context.progress));
}

static void
test_a_move_clears_the_toast(SdyTestApp *app, gconstpointer data)
{
  play_puddle(app);
  sdy_test_activate(SDY_TYPE_BOARD, "share.copy-text");
  sdy_test_expect("Copied to the clipboard");
  put_down(0, 0, FALSE);
  move_to(0, 0, "drag-end");
  sdy_test_wait_for_frame(app);
  g_assert_false(sdy_test_shows("Copied to the clipboard"));
}

int
main(int argc, char **argv)
{
  sdy_app_test_init(&argc, &argv);
  sdy_app_test_add("/board/labels", test_labels, NULL);
  sdy_app_test_add("/board/one-tab-stop", test_one_tab_stop, NULL);
  sdy_app_test_add("/board/stays-left-to-right", test_stays_left_to_right, NULL);
  sdy_app_test_add("/board/long-press-crosses-out", test_long_press_crosses_out, NULL);
  sdy_app_test_add("/board/tap-and-slow-click", test_tap_and_slow_click_place_ducks, NULL);
  sdy_app_test_add("/board/fast-drag-and-escape", test_fast_drag_and_escape, NULL);
  sdy_app_test_add("/board/straying-drag", test_straying_drag, NULL);
  sdy_app_test_add("/board/sweep-from-the-bank", test_sweep_from_the_bank, NULL);
  sdy_app_test_add("/board/closing-under-a-finger", test_closing_under_a_finger, NULL);
  sdy_app_test_add("/board/a-move-clears-the-toast", test_a_move_clears_the_toast, NULL);
  return g_test_run();
}
