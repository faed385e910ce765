#include "sdy-pack.h"
#include "sdy-test.h"

static SdyLevel *
level_new(const char *name, const char *rows)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(rows, 1);

  return sdy_level_new(name, pond, FALSE, NULL);
}

/* A level named after each letter. */
static SdyPack *
pack_of(const char *letters)
{
  SdyPack *pack = sdy_pack_new("Pack");

  for (; *letters != '\0'; letters++) {
    g_autoptr(SdyLevel) level = level_new((char[]){ *letters, '\0' }, PUDDLE);

    sdy_pack_append(pack, level);
  }
  return pack;
}

static void
assert_names(SdyPack *pack, const char *expected)
{
  g_autoptr(GString) names = g_string_new(NULL);

  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(pack)); i++) {
    g_autoptr(SdyLevel) level = g_list_model_get_item(G_LIST_MODEL(pack), i);

    g_string_append(names, sdy_level_get_name(level));
  }
  g_assert_cmpstr(names->str, ==, expected);
  g_assert_null(g_list_model_get_item(G_LIST_MODEL(pack), sdy_pack_get_n_levels(pack)));
}

static void
log_change(GString *log, guint position, guint removed, guint added)
{
  g_string_append_printf(log, "%u-%u+%u ", position, removed, added);
}

static void
test_changes_are_reported(void)
{
  g_autoptr(GString) log = g_string_new(NULL);
  SdyLevel *level = level_new("x", POND);
  SdyPack *pack = pack_of("abc");
  guint position;

  g_signal_connect_swapped(pack, "items-changed", G_CALLBACK(log_change), log);
  sdy_pack_insert(pack, 1, level);
  assert_names(pack, "axbc");
  sdy_pack_remove(pack, 1);
  g_assert_false(sdy_pack_find(pack, level, NULL));
  sdy_pack_replace(pack, 2, level);
  assert_names(pack, "abx");
  g_assert_true(sdy_pack_find(pack, level, &position));
  g_assert_cmpuint(position, ==, 2);
  g_assert_cmpstr(log->str, ==, "1-0+1 1-1+0 2-1+1 ");
  g_assert_finalize_object(pack);
  g_assert_finalize_object(level);
}

static void
test_replacing_a_level_with_itself(void)
{
  g_autoptr(SdyPack) pack = pack_of("a");

  sdy_pack_replace(pack, 0, sdy_pack_get_level(pack, 0));
  assert_names(pack, "a");
}

static void
test_copy_is_a_snapshot(void)
{
  SdyPack *pack = pack_of("ab");

  sdy_pack_add_skipped(pack, 1, "Unreadable.", "7");

  g_autoptr(SdyPack) copy = sdy_pack_copy(pack);

  sdy_pack_remove(pack, 0);
  g_assert_finalize_object(pack);
  assert_names(copy, "ab");
  g_assert_cmpstr(sdy_pack_get_title(copy), ==, "Pack");
  g_assert_cmpuint(sdy_pack_get_n_skipped(copy), ==, 1);
  g_assert_cmpuint(sdy_pack_get_skipped(copy, 0)->position, ==, 1);
  g_assert_cmpstr(sdy_pack_get_skipped(copy, 0)->message, ==, "Unreadable.");
  g_assert_cmpstr(sdy_pack_get_skipped(copy, 0)->json, ==, "7");
}

static void
test_assign_keeps_the_title(void)
{
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(SdyPack) pack = pack_of("abc");
  g_autoptr(SdyPack) other = pack_of("xy");

  sdy_pack_set_title(pack, "Mine");
  sdy_pack_add_skipped(pack, 0, "Unreadable.", NULL);
  g_signal_connect_swapped(pack, "items-changed", G_CALLBACK(log_change), log);
  sdy_pack_assign(pack, other);
  assert_names(pack, "xy");
  g_assert_cmpstr(log->str, ==, "0-3+2 ");
  g_assert_cmpstr(sdy_pack_get_title(pack), ==, "Mine");
  g_assert_cmpuint(sdy_pack_get_n_skipped(pack), ==, 0);
}

static void
log_title(SdyPack *pack, GParamSpec *pspec, GString *log)
{
  g_autofree char *title = NULL;

  g_object_get(pack, "title", &title, NULL);
  g_string_append(log, title);
}

static void
test_title_notifies_on_change(void)
{
  g_autoptr(GString) log = g_string_new(NULL);
  g_autoptr(SdyPack) pack = pack_of("");

  g_signal_connect(pack, "notify::title", G_CALLBACK(log_title), log);
  sdy_pack_set_title(pack, "Pack");
  sdy_pack_set_title(pack, "Mine");
  sdy_pack_set_title(pack, "Mine");
  g_assert_cmpstr(log->str, ==, "Mine");
}

static void
test_free_name(void)
{
  g_autoptr(SdyPack) pack = pack_of("a");
  g_autoptr(SdyLevel) second = level_new("a (2)", PUDDLE);
  g_autoptr(SdyLevel) twin = level_new("a", MUD_HOLE);
  g_autoptr(SdyLevel) larger = level_new("a", POND);

  sdy_pack_append(pack, second);

  g_autofree char *numbered = sdy_pack_dup_free_name(pack, twin, NULL);
  g_autofree char *replacing = sdy_pack_dup_free_name(pack, twin, sdy_pack_get_level(pack, 0));
  g_autofree char *other_size = sdy_pack_dup_free_name(pack, larger, NULL);

  g_assert_cmpstr(numbered, ==, "a (3)");
  g_assert_cmpstr(replacing, ==, "a");
  g_assert_cmpstr(other_size, ==, "a");
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/pack/changes-are-reported", test_changes_are_reported);
  g_test_add_func("/pack/replacing-a-level-with-itself", test_replacing_a_level_with_itself);
  g_test_add_func("/pack/copy-is-a-snapshot", test_copy_is_a_snapshot);
  g_test_add_func("/pack/assign-keeps-the-title", test_assign_keeps_the_title);
  g_test_add_func("/pack/title-notifies-on-change", test_title_notifies_on_change);
  g_test_add_func("/pack/free-name", test_free_name);
  return g_test_run();
}
