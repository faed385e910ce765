#include "sdy-level.h"
#include "sdy-test.h"

#define EXTRAS "{\"author\": \"Mallard\"}"

static void
assert_level(SdyLevel *level, const char *name, const SdyPond *pond, gboolean draft)
{
  g_assert_cmpstr(sdy_level_get_name(level), ==, name);
  g_assert_true(sdy_level_get_pond(level) == pond);
  g_assert_cmpint(sdy_level_is_draft(level), ==, draft);
  g_assert_cmpstr(sdy_level_get_extras(level), ==, EXTRAS);
  g_assert_finalize_object(level);
}

static void
test_variants_change_one_thing(void)
{
  g_autoptr(SdyPond) puddle = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyPond) other = sdy_test_pond(POND, 1);
  SdyLevel *level = sdy_level_new("Puddle", puddle, TRUE, EXTRAS);

  assert_level(sdy_level_with_name(level, "Splash"), "Splash", puddle, TRUE);
  assert_level(sdy_level_with_pond(level, other), "Puddle", other, TRUE);
  assert_level(sdy_level_with_draft(level, FALSE), "Puddle", puddle, FALSE);
  assert_level(level, "Puddle", puddle, TRUE);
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
  g_test_add_func("/level/name-without-controls", test_name_without_controls);
  g_test_add_func("/level/name-with-number", test_name_with_number);
  return g_test_run();
}
