#include "sdy-saved-level.h"
#include "sdy-test.h"

static gboolean
get_lesson(const char *extras, SdyTechnique *technique)
{
  g_autoptr(SdyPond) pond = sdy_pond_new_blank(4, 1);
  g_autoptr(SdyLevel) level = sdy_level_new("Lesson", pond, TRUE, extras);

  return sdy_level_get_lesson(level, technique);
}

static void
test_named(void)
{
  SdyTechnique technique = SDY_TECHNIQUE_CLEAR;

  g_assert_true(get_lesson("{\"by\": 1, \"technique\": \"pair\"}", &technique));
  g_assert_cmpint(technique, ==, SDY_TECHNIQUE_PAIR);
}

static void
test_none(void)
{
  static const char *const extras[] = {
    NULL,
    "{\"by\": \"pair\"}",
    "{\"technique\": \"swordfish\"}",
    "{\"technique\": \"reveal\"}",
    "{\"technique\": [\"pair\"]}",
    "{\"technique\": null}",
  };
  SdyTechnique technique;

  for (gsize i = 0; i < G_N_ELEMENTS(extras); i++)
    g_assert_false(get_lesson(extras[i], &technique));
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/lesson/named", test_named);
  g_test_add_func("/lesson/none", test_none);
  return g_test_run();
}
