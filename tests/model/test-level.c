#include "sdy-level.h"
#include "sdy-test.h"

#define EXTRAS "{\"note\": 1}"

static void
assert_level(SdyLevel *level, const char *name, const SdyPond *pond, gboolean draft)
{
  g_assert_cmpstr(sdy_level_get_name(level), ==, name);
  g_assert_true(sdy_level_get_pond(level) == pond);
  g_assert_cmpint(sdy_level_is_draft(level), ==, draft);
  g_assert_cmpstr(sdy_level_get_extras(level), ==, EXTRAS);
  g_assert_cmpstr(sdy_level_get_details(level)->author, ==, "Mallard");
  g_assert_finalize_object(level);
}

static void
test_variants_change_one_thing(void)
{
  g_autoptr(SdyPond) puddle = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPond) other = sdy_test_pond(POND, 1);
  g_autoptr(SdyLevel) bare = sdy_level_new("Puddle", puddle, TRUE, EXTRAS);
  SdyLevel *level = sdy_level_with_details(bare, &(SdyLevelDetails){ .author = "Mallard" });

  assert_level(sdy_level_with_name(level, "Splash"), "Splash", puddle, TRUE);
  assert_level(sdy_level_with_pond(level, other), "Puddle", other, TRUE);
  assert_level(sdy_level_with_draft(level, FALSE), "Puddle", puddle, FALSE);
  assert_level(level, "Puddle", puddle, TRUE);
}

static void
test_details_are_tidied(void)
{
  g_autoptr(SdyPond) puddle = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyLevel) bare = sdy_level_new("Puddle", puddle, FALSE, NULL);
  g_autoptr(SdyLevel) level =
      sdy_level_with_details(bare, &(SdyLevelDetails){ .author = "a\033[1m\nb\377",
                                                       .comment = "a\r\nb\rc\u2028d\302\233e\n",
                                                       .locked = "b, A.A7" });
  g_autoptr(SdyLevel) emptied = sdy_level_with_details(
      level, &(SdyLevelDetails){ .author = "", .comment = "", .locked = " " });

  g_assert_false(sdy_level_has_details(bare));
  g_assert_null(sdy_level_get_details(bare)->author);
  g_assert_true(sdy_level_has_details(level));
  g_assert_cmpstr(sdy_level_get_details(level)->author, ==, "a [1m b\ufffd");
  g_assert_cmpstr(sdy_level_get_details(level)->comment, ==, "a\nb\nc\nd e\n");
  g_assert_cmpstr(sdy_level_get_details(level)->locked, ==, "7Ab");
  g_assert_false(sdy_level_has_details(emptied));
}

static void
test_patch_colours(void)
{
  SdyPatchColours colours = { 0 };
  SdyRgb rgb = 1;

  g_assert_true(sdy_patch_colours_is_empty(&colours));
  for (int i = 0; i < SDY_MAX_PATCHES; i++)
    sdy_patch_colours_set(&colours, sdy_symbol_for_index(i), i * 0x040404);

  const SdyPatchColours all = colours;
  g_assert_true(sdy_patch_colours_equal(&colours, &all));
  g_assert_false(sdy_patch_colours_get(&colours, SDY_UNPAINTED, &rgb));
  for (int i = 0; i < SDY_MAX_PATCHES; i++) {
    g_assert_true(sdy_patch_colours_get(&colours, sdy_symbol_for_index(i), &rgb));
    g_assert_cmphex(rgb, ==, i * 0x040404);
    sdy_patch_colours_unset(&colours, sdy_symbol_for_index(i));
    g_assert_false(sdy_patch_colours_equal(&colours, &all));
  }
  g_assert_true(sdy_patch_colours_is_empty(&colours));
}

static void
test_name_without_controls(void)
{
  g_autofree char *cleaned = sdy_name_without_controls("a\033[31m\tb\nc\302\233d\u2028e\177");
  g_autofree char *kept = sdy_name_without_controls("<b>בריכה</b> 🦆 ../é");

  g_assert_cmpstr(cleaned, ==, "a [31m b c d e ");
  g_assert_cmpstr(kept, ==, "<b>בריכה</b> 🦆 ../é");
}

static void
test_name_with_number(void)
{
  g_autoptr(GString) longest = g_string_new(NULL);

  for (int i = 0; i < SDY_MAX_NAME_LENGTH; i++)
    g_string_append(longest, "🦆");

  g_autofree char *plain = sdy_name_with_number("Pond", 2);
  g_autofree char *shortened = sdy_name_with_number(longest->str, 12);

  g_assert_cmpstr(plain, ==, "Pond (2)");
  g_assert_true(g_utf8_validate(shortened, -1, NULL));
  g_assert_cmpint(g_utf8_strlen(shortened, -1), ==, SDY_MAX_NAME_LENGTH);
  g_assert_true(g_str_has_suffix(shortened, "🦆 (12)"));
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/level/variants-change-one-thing", test_variants_change_one_thing);
  g_test_add_func("/level/details-are-tidied", test_details_are_tidied);
  g_test_add_func("/level/patch-colours", test_patch_colours);
  g_test_add_func("/level/name-without-controls", test_name_without_controls);
  g_test_add_func("/level/name-with-number", test_name_with_number);
  return g_test_run();
}
