/* Frames, lessons and drills. They share the steps that they examine. */
#include "test-teaching.h"

#include "sdy-generator.h"

static GPtrArray *shown_steps;

SdyShownStep *
sdy_test_show_step(const SdyPond *pond, const SdyPosition *position, const SdyStep *step)
{
  const SdyShownStep shown = { sdy_pond_ref(pond), sdy_position_ref(position), step->technique,
                               sdy_step_ref(step), sdy_frames_for_step(pond, position, step) };

  return g_memdup2(&shown, sizeof shown);
}

static void
add_steps(const SdyPond *pond)
{
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);

  for (guint i = 0; i < explanation->steps->len; i++)
    g_ptr_array_add(shown_steps, sdy_test_show_step(pond, explanation->positions->pdata[i],
                                                    explanation->steps->pdata[i]));
  if (explanation->contradiction != NULL)
    g_ptr_array_add(shown_steps, sdy_test_show_step(pond, explanation->contradicted_in,
                                                    explanation->contradiction));
}

static void
add_levels(GArray *levels, int largest)
{
  for (guint i = 0; i < levels->len; i++) {
    const SdyPond *pond = g_array_index(levels, SdyTestLevel, i).pond;

    if (sdy_pond_get_size(pond) <= largest)
      add_steps(pond);
  }
  g_array_unref(levels);
}

const GPtrArray *
sdy_test_get_shown_steps(void)
{
  if (shown_steps != NULL)
    return shown_steps;

  g_autoptr(GRand) random = g_rand_new_with_seed(11);
  g_autofree char *corpus = g_test_slow() ? sdy_test_find_corpus("star-battle.json") : NULL;

  shown_steps = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_shown_step_free);
  add_levels(sdy_test_load_lessons(), SDY_MAX_SIZE);
  if (corpus != NULL)
    add_levels(sdy_test_load_levels(corpus), 14);
  for (int seed = 0; seed < (g_test_slow() ? 200 : 12); seed++) {
    const int ducks = 1 + seed % 2;
    g_autoptr(SdyPond) expert =
        sdy_generate(&(SdyRecipe){ 5 + 2 * ducks, ducks, SDY_DIFFICULTY_EXPERT, seed }, NULL);
    g_autoptr(SdyPond) wild = sdy_test_random_pond(random, 1 + 4 * ducks, ducks);

    add_steps(expert);
    add_steps(wild);
  }
  return shown_steps;
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  sdy_add_frame_tests();
  sdy_add_drill_tests();

  const int status = g_test_run();
  g_clear_pointer(&shown_steps, g_ptr_array_unref);
  return status;
}
