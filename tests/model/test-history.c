#include "sdy-history.h"
#include "sdy-test.h"

static int live_snapshots;

static char *
snapshot(const char *text)
{
  live_snapshots++;
  return g_strdup(text);
}

static void
free_snapshot(gpointer text)
{
  live_snapshots--;
  g_free(text);
}

/* One snapshot for each letter. */
static SdyHistory *
history_of(const char *letters)
{
  SdyHistory *history = sdy_history_new(snapshot(""), g_str_equal, free_snapshot);

  for (; *letters != '\0'; letters++)
    g_assert_true(sdy_history_push(history, snapshot((char[]){ *letters, '\0' })));
  return history;
}

static void
test_undo_and_redo(void)
{
  g_autoptr(SdyHistory) history = history_of("ab");

  g_assert_false(sdy_history_can_redo(history));
  g_assert_false(sdy_history_redo(history));
  g_assert_true(sdy_history_undo(history));
  g_assert_cmpstr(sdy_history_get(history), ==, "a");
  g_assert_true(sdy_history_undo(history));
  g_assert_false(sdy_history_can_undo(history));
  g_assert_false(sdy_history_undo(history));
  g_assert_cmpstr(sdy_history_get(history), ==, "");
  g_assert_true(sdy_history_redo(history));
  g_assert_cmpstr(sdy_history_get(history), ==, "a");
}

static void
test_new_entry_drops_redo(void)
{
  g_autoptr(SdyHistory) history = history_of("abc");

  sdy_history_undo(history);
  sdy_history_undo(history);
  g_assert_true(sdy_history_push(history, snapshot("x")));
  g_assert_false(sdy_history_can_redo(history));
  g_assert_cmpuint(sdy_history_get_depth(history), ==, 3);
  g_assert_cmpstr(sdy_history_get_at(history, 1), ==, "a");
  g_assert_cmpstr(sdy_history_get_at(history, 2), ==, "x");
}

static void
test_no_change_keeps_redo(void)
{
  g_autoptr(SdyHistory) history = history_of("ab");

  sdy_history_undo(history);
  g_assert_false(sdy_history_push(history, snapshot("a")));
  g_assert_false(sdy_history_commit(history));
  g_assert_true(sdy_history_redo(history));
  g_assert_cmpstr(sdy_history_get(history), ==, "b");
}

static void
test_previews_make_one_entry(void)
{
  g_autoptr(SdyHistory) history = history_of("");

  sdy_history_preview(history, snapshot("a"));
  sdy_history_preview(history, snapshot("ab"));
  g_assert_true(sdy_history_is_previewing(history));
  g_assert_cmpstr(sdy_history_get(history), ==, "ab");
  g_assert_cmpuint(sdy_history_get_depth(history), ==, 1);
  g_assert_true(sdy_history_commit(history));
  g_assert_false(sdy_history_is_previewing(history));
  g_assert_cmpuint(sdy_history_get_depth(history), ==, 2);
  g_assert_cmpstr(sdy_history_get(history), ==, "ab");
}

static void
test_dropping_a_preview(void)
{
  g_autoptr(SdyHistory) history = history_of("ab");

  sdy_history_preview(history, snapshot("x"));
  sdy_history_cancel(history);
  g_assert_cmpstr(sdy_history_get(history), ==, "b");
  sdy_history_preview(history, snapshot("x"));
  sdy_history_undo(history);
  g_assert_cmpstr(sdy_history_get(history), ==, "a");
  sdy_history_preview(history, snapshot("x"));
  sdy_history_redo(history);
  g_assert_cmpstr(sdy_history_get(history), ==, "b");
}

static void
test_unlimited(void)
{
  g_autoptr(SdyHistory) history = history_of("");
  int undone = 0;

  for (int i = 0; i < 50000; i++)
    sdy_history_push(history, snapshot(i % 2 == 0 ? "a" : "b"));
  while (sdy_history_undo(history))
    undone++;
  g_assert_cmpint(undone, ==, 50000);
}

static void
test_frees_every_snapshot(void)
{
  SdyHistory *history = history_of("abc");

  sdy_history_undo(history);
  sdy_history_preview(history, snapshot("x"));
  g_assert_cmpint(live_snapshots, ==, 5);
  sdy_history_free(history);
  g_assert_cmpint(live_snapshots, ==, 0);
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/history/undo-and-redo", test_undo_and_redo);
  g_test_add_func("/history/new-entry-drops-redo", test_new_entry_drops_redo);
  g_test_add_func("/history/no-change-keeps-redo", test_no_change_keeps_redo);
  g_test_add_func("/history/previews-make-one-entry", test_previews_make_one_entry);
  g_test_add_func("/history/dropping-a-preview", test_dropping_a_preview);
  g_test_add_func("/history/unlimited", test_unlimited);
  g_test_add_func("/history/frees-every-snapshot", test_frees_every_snapshot);
  return g_test_run();
}
