/* Tallies, frames, notes, lessons and drills. They share the steps that they examine. */
#include "test-teaching.h"

#include "sdy-generator.h"

/* Few tallies suppose a cross, and so place a duck. One does here. */
#define TALLY_PLACES_DUCK                                                                          \
  "AAABBBCCC/AAABBBCCC/AAABDDDDD/AAABDDDDD/EAABFGGGG/EHHHFGGGG/EHHHFIIIG/EHHHFIIII/EFFFFFFFF"

static GPtrArray *shown_steps;

static void
add_steps(const SdyPond *pond)
{
  g_ptr_array_extend_and_steal(shown_steps, sdy_show_solving_path(pond, NULL, NULL));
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
  g_autoptr(SdyPond) rare = sdy_test_pond(TALLY_PLACES_DUCK, 2);
  g_autofree char *corpus = g_test_slow() ? sdy_test_find_corpus("star-battle.json") : NULL;

  shown_steps = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_shown_step_free);
  add_levels(sdy_test_load_lessons(), SDY_MAX_SIZE);
  add_steps(rare);
  if (corpus != NULL)
    add_levels(sdy_test_load_levels(corpus), 10);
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
  sdy_add_tally_tests();
  sdy_add_frame_tests();
  sdy_add_drill_tests();

  const int status = g_test_run();
  g_clear_pointer(&shown_steps, g_ptr_array_unref);
  return status;
}
