#include "sdy-test-steps.h"

GArray *
sdy_test_load_lessons(void)
{
  g_autofree char *path =
      g_test_build_filename(G_TEST_DIST, "..", "data", "levels", "lessons.json", NULL);

  return sdy_test_load_levels(path);
}

SdyPond *
sdy_test_lesson_pond(const char *keyword)
{
  g_autoptr(GArray) lessons = sdy_test_load_lessons();

  for (guint i = 0; i < lessons->len; i++) {
    const SdyTestLevel *lesson = &g_array_index(lessons, SdyTestLevel, i);

    if (g_str_equal(json_object_get_string_member(lesson->members, "technique"), keyword))
      return sdy_pond_ref(lesson->pond);
  }
  g_error("No lesson teaches %s", keyword);
}

const SdyStep *
sdy_test_first_step(const SdyExplanation *explanation, SdyTechnique technique)
{
  for (guint i = 0; i < explanation->steps->len; i++) {
    const SdyStep *step = g_ptr_array_index(explanation->steps, i);

    if (step->technique == technique)
      return step;
  }
  g_error("No step uses %s", sdy_technique_get_keyword(technique));
}

GPtrArray *
sdy_test_history_new(void)
{
  GPtrArray *history = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_position_unref);

  g_ptr_array_add(history, sdy_position_new_empty());
  return history;
}

const SdyPosition *
sdy_test_history_last(const GPtrArray *history)
{
  return g_ptr_array_index(history, history->len - 1);
}

void
sdy_test_history_mark(GPtrArray *history, const char *squares, SdyMark mark)
{
  const SdySquareSet set = sdy_test_set(squares);

  g_ptr_array_add(history, sdy_position_with_marks(sdy_test_history_last(history), &set, mark));
}
