#include "sdy-deduce.h"
#include "sdy-step-scene.h"
#include "sdy-step-sentences.h"
#include "sdy-test.h"

static SdySquareSet
get_lit(const SdyScene *scene)
{
  SdySquareSet lit = { 0 };

  SDY_FOR_EACH_SQUARE (square, sdy_pond_get_size(scene->pond)) {
    if (!(scene->cells[square.row][square.col].marks & SDY_CELL_VEILED))
      sdy_set_add(&lit, square);
  }
  return lit;
}

static void
test_lights_what_the_words_name(void)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(PUDDLE, 1);
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
  const SdyStep *step = explanation->steps->pdata[0];
  g_autofree char *nudge = sdy_say_step_nudge(pond, step);
  g_autofree char *reason = sdy_say_step(pond, step);
  SdyScene scene;

  g_assert_cmpstr(nudge, ==, "Look at patch C.");
  sdy_scene_init(&scene, pond);
  sdy_scene_add_nudge(&scene, step);
  sdy_assert_set(get_lit(&scene), "0,3 1,3");

  g_assert_nonnull(strstr(reason, "column 3"));
  sdy_scene_init(&scene, pond);
  sdy_scene_add_step(&scene, step);
  sdy_assert_set(get_lit(&scene), "0,3 1,3 2,3 3,3");
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/step-scene/lights-what-the-words-name", test_lights_what_the_words_name);
  return g_test_run();
}
