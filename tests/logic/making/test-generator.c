#include "sdy-generator.h"
#include "sdy-making-test.h"
#include "sdy-shape.h"
#include "sdy-test.h"

static void
assert_follows_recipe(const SdyRecipe *recipe)
{
  g_autoptr(SdyPond) pond = sdy_generate(recipe, NULL);
  const int size = recipe->size;

  g_assert_nonnull(pond);
  g_assert_cmpint(sdy_pond_get_size(pond), ==, size);
  g_assert_cmpint(sdy_pond_get_ducks(pond), ==, recipe->ducks);
  g_assert_true(sdy_pond_is_finished(pond));
  g_assert_false(sdy_pond_has_split_patch(pond));
  g_assert_cmpuint(sdy_test_count_solutions(pond), ==, 1);
  g_assert_cmpint(sdy_grade(pond, NULL), ==, recipe->difficulty);

  for (int patch = 0; patch < size; patch++) {
    if (size >= 6)
      g_assert_cmpint(100 * sdy_test_patch_size(pond, patch), <=, 40 * size * size);
    if (recipe->difficulty > SDY_DIFFICULTY_EASY)
      g_assert_cmpint(sdy_test_patch_size(pond, patch), >, 1);
  }
}

static void
assert_every_grade(int size, int ducks, guint64 seed)
{
  SdyRecipe recipe = { size, ducks, SDY_DIFFICULTY_EASY, seed };

  for (; recipe.difficulty <= SDY_DIFFICULTY_EXPERT; recipe.difficulty++) {
    if (sdy_recipe_is_possible(&recipe))
      assert_follows_recipe(&recipe);
  }
}

static void
test_small_recipes(void)
{
  for (int size = 4; size <= 10; size++) {
    for (guint64 seed = 0; seed < 3; seed++)
      assert_every_grade(size, 1, seed);
  }
  assert_every_grade(10, 2, G_MAXUINT64);
}

static void
test_all_recipes(void)
{
  if (!g_test_slow()) {
    g_test_skip("Runs with -m slow");
    return;
  }
  for (int ducks = 1; ducks <= SDY_MAX_DUCKS; ducks++) {
    for (int size = SDY_MIN_SIZE; size <= SDY_MAX_SIZE; size++)
      assert_every_grade(size, ducks, 7);
  }
}

static void
test_offered(void)
{
  static const int ranges[][3] = { { 1, 5, 16 }, { 2, 9, 14 }, { 3, 14, 15 } };

  for (guint i = 0; i < G_N_ELEMENTS(ranges); i++) {
    for (int size = ranges[i][1]; size <= ranges[i][2]; size++) {
      for (SdyDifficulty grade = SDY_DIFFICULTY_EASY; grade <= SDY_DIFFICULTY_EXPERT; grade++)
        g_assert_true(sdy_recipe_is_possible(&(SdyRecipe){ size, ranges[i][0], grade }));
    }
  }
}

static void
test_refused(void)
{
  static const SdyRecipe refused[] = {
    { 3, 1, SDY_DIFFICULTY_EASY },   { 17, 1, SDY_DIFFICULTY_EASY },
    { -5, 1, SDY_DIFFICULTY_EASY },  { 8, 2, SDY_DIFFICULTY_HARD },
    { 15, 2, SDY_DIFFICULTY_HARD },  { 13, 3, SDY_DIFFICULTY_HARD },
    { 17, 4, SDY_DIFFICULTY_HARD },  { 8, 0, SDY_DIFFICULTY_EASY },
    { 8, 1, SDY_DIFFICULTY_NONE },   { 8, 1, SDY_DIFFICULTY_BEYOND },
    { 4, 1, SDY_DIFFICULTY_EXPERT },
  };

  for (guint i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_assert_false(sdy_recipe_is_possible(&refused[i]));
    g_assert_null(sdy_generate(&refused[i], NULL));
  }
}

static void
test_seeds_differ(void)
{
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (int bit = 0; bit < 64; bit += 3) {
    const SdyRecipe recipe = { 8, 1, SDY_DIFFICULTY_MEDIUM, G_GUINT64_CONSTANT(1) << bit };
    g_autoptr(SdyPond) pond = sdy_generate(&recipe, NULL);

    g_assert_true(g_hash_table_add(seen, g_strdup(sdy_pond_get_symbols(pond))));
  }
}

static void
test_cancelled(void)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(sdy_generate(&(SdyRecipe){ 5, 1, SDY_DIFFICULTY_EASY }, cancellable));
  g_assert_null(sdy_generate(&(SdyRecipe){ 15, 3, SDY_DIFFICULTY_EXPERT }, cancellable));
}

int
main(int argc, char **argv)
{
  sdy_test_init(&argc, &argv);
  g_test_add_func("/generator/small-recipes", test_small_recipes);
  g_test_add_func("/generator/all-recipes", test_all_recipes);
  g_test_add_func("/generator/offered", test_offered);
  g_test_add_func("/generator/refused", test_refused);
  g_test_add_func("/generator/seeds-differ", test_seeds_differ);
  g_test_add_func("/generator/cancelled", test_cancelled);
  return g_test_run();
}
