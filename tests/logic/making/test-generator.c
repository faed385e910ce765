#include "sdy-generator.h"
#include "sdy-making-test.h"
#include "sdy-shape.h"
#include "sdy-test.h"

static void
assert_flows(const SdyPond *pond, SdyDifficulty grade)
{
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
  int ideas = 0;

  g_assert_true(explanation->solved);
  for (guint i = 0; i < explanation->steps->len; i++) {
    const SdyStep *step = explanation->steps->pdata[i];

    g_assert_cmpint(step->technique, <, SDY_TECHNIQUE_WHAT_IF);
    ideas += sdy_step_get_grade(step, sdy_pond_get_ducks(pond)) == grade;
  }
  /* Smaller ponds that need it twice are too rare. */
  if (grade >= SDY_DIFFICULTY_HARD && sdy_pond_get_size(pond) >= 7)
    g_assert_cmpint(ideas, >=, 2);
}

static SdySquareSet
get_patch(const SdyPond *pond, int patch)
{
  return sdy_pond_get_unit_squares(pond, (SdyUnit){ SDY_UNIT_PATCH, patch });
}

static SdySquareSet
move_to_corner(SdySquareSet squares)
{
  const int top = sdy_set_first_from(&squares, 0, 0).row;
  SdySquareSet moved = { 0 };
  int left = SDY_MAX_SIZE;

  SDY_FOR_EACH_IN_SET (square, &squares)
    left = MIN(left, square.col);
  SDY_FOR_EACH_IN_SET (square, &squares)
    sdy_set_add(&moved, (SdySquare){ square.row - top, square.col - left });
  return moved;
}

static int
count_copies(const SdyPond *pond, int patch)
{
  const SdySquareSet shape = move_to_corner(get_patch(pond, patch));
  int copies = 0;

  for (int other = 0; other < sdy_pond_get_patch_count(pond); other++) {
    const SdySquareSet squares = get_patch(pond, other);
    gboolean is_copy = FALSE;

    for (SdySymmetry turn = 0; turn < SDY_SYMMETRY_COUNT; turn++) {
      const SdySquareSet turned = move_to_corner(sdy_set_transform(&squares, SDY_MAX_SIZE, turn));

      is_copy |= sdy_set_equal(&turned, &shape);
    }
    copies += is_copy;
  }
  return copies;
}

static int
distance_from_shore(SdySquare square, int size)
{
  return MIN(MIN(square.row, square.col), size - 1 - MAX(square.row, square.col));
}

/* Of the borders between one frame of squares and the next. */
static int
percent_of_frames_walled(const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  int borders = 1;
  int walls = 0;

  SDY_FOR_EACH_SQUARE (square, size) {
    for (int side = 0; side < 4; side++) {
      const SdySquare inner = sdy_square_beside(square, side);

      if (distance_from_shore(inner, size) > distance_from_shore(square, size)) {
        borders++;
        walls += sdy_pond_get_patch(pond, inner) != sdy_pond_get_patch(pond, square);
      }
    }
  }
  return 100 * walls / borders;
}

static void
assert_has_style(const SdyPond *pond, SdyStyle style)
{
  int most_copies = 0;

  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    most_copies = MAX(most_copies, count_copies(pond, patch));
    if (style == SDY_STYLE_MOSAIC)
      g_assert_cmpint(sdy_test_patch_size(pond, patch), ==, sdy_test_patch_size(pond, 0));
  }
  if (style == SDY_STYLE_WINDING)
    g_assert_cmpint(sdy_test_count_rectangles(pond), <=, 1);
  if (style == SDY_STYLE_RINGS)
    g_assert_cmpint(percent_of_frames_walled(pond), >=, 70);
  if (style == SDY_STYLE_MOTIF)
    g_assert_cmpint(most_copies, >=, 4);
}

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
  g_assert_cmpint(sdy_pond_has_givens(pond), ==, recipe->kind == SDY_KIND_HEAD_START);
  g_assert_cmpint(sdy_pond_has_water(pond), ==, recipe->kind == SDY_KIND_OPEN_WATER);
  g_assert_cmpint(sdy_pond_has_small_patches(pond), ==, recipe->kind == SDY_KIND_SMALL_PATCHES);
  g_assert_cmpint(sdy_pond_has_holes(pond), ==,
                  recipe->kind == SDY_KIND_OPEN_WATER ||
                      (recipe->style == SDY_STYLE_MOSAIC && recipe->kind == SDY_KIND_CLASSIC));
  assert_flows(pond, recipe->difficulty);
  assert_has_style(pond, recipe->style);

  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    if (size >= 6)
      g_assert_cmpint(100 * sdy_test_patch_size(pond, patch), <=, 40 * size * size);
    if (recipe->difficulty > SDY_DIFFICULTY_EASY)
      g_assert_cmpint(sdy_test_patch_size(pond, patch), >, 1);
  }
}

static void
assert_every_grade(SdyRecipe recipe)
{
  for (recipe.difficulty = SDY_DIFFICULTY_EASY; recipe.difficulty <= SDY_DIFFICULTY_EXPERT;
       recipe.difficulty++) {
    if (sdy_recipe_is_possible(&recipe))
      assert_follows_recipe(&recipe);
  }
}

static void
test_small_recipes(void)
{
  for (int size = 4; size <= 10; size++) {
    for (guint64 seed = 0; seed < 3; seed++)
      assert_every_grade((SdyRecipe){ size, 1, .seed = seed });
  }
  assert_every_grade((SdyRecipe){ 10, 2, .seed = G_MAXUINT64 });
}

static void
test_styles(void)
{
  for (SdyStyle style = SDY_STYLE_BLOCKS; (int) style < SDY_N_STYLES; style++) {
    assert_follows_recipe(&(SdyRecipe){ 8, 1, SDY_DIFFICULTY_MEDIUM, 1, style });
    assert_every_grade((SdyRecipe){ 10, 2, .seed = 1, .style = style });
  }
}

static void
test_styles_in_requests(void)
{
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(10, 1);
  const SdySquareSet corner = { { 3, 1 } };
  g_autoptr(SdyPond) begun = sdy_pond_with_paint(blank, &corner, 'A');

  for (SdyStyle style = SDY_STYLE_BLOCKS; (int) style < SDY_N_STYLES; style++) {
    g_autoptr(SdyCandidate) turned = sdy_meet_request(
        &(SdyRequest){ blank, .symmetry = SDY_SYMMETRY_HALF_TURN, .style = style }, NULL);
    g_autoptr(SdyCandidate) finished =
        sdy_meet_request(&(SdyRequest){ begun, .style = style }, NULL);

    g_assert_cmpint(turned->obstacle, ==, SDY_OBSTACLE_NONE);
    g_assert_cmpuint(sdy_test_count_solutions(turned->pond), ==, 1);
    assert_has_style(turned->pond, style);
    if (style == SDY_STYLE_RINGS || style == SDY_STYLE_MOSAIC) {
      g_assert_cmpint(finished->obstacle, ==, SDY_OBSTACLE_STYLE);
      continue;
    }

    const SdySquareSet kept = sdy_pond_get_symbol_squares(finished->pond, 'A');
    g_assert_true(sdy_set_equal(&kept, &corner));
    assert_has_style(finished->pond, style);
  }
}

static void
test_seeds_mix_styles(void)
{
  SdyRecipe recipe = { 10, 2, SDY_DIFFICULTY_MEDIUM, .kind = SDY_KIND_HEAD_START };
  guint chosen = 0;

  for (; recipe.seed < 60; recipe.seed++)
    chosen |= 1U << sdy_recipe_choose_style(&recipe, SDY_SYMMETRY_IDENTITY);
  g_assert_cmphex(chosen, ==, (1U << SDY_N_STYLES) - (1U << SDY_STYLE_BLOCKS));
  for (recipe = (SdyRecipe){ 5, 1, SDY_DIFFICULTY_EASY }; recipe.seed < 60; recipe.seed++)
    g_assert_cmpint(sdy_recipe_choose_style(&recipe, SDY_SYMMETRY_IDENTITY), <=, SDY_STYLE_WINDING);
}

static void
test_kinds(void)
{
  for (SdyKind kind = SDY_KIND_HEAD_START; kind < SDY_N_POND_KINDS; kind++) {
    assert_every_grade((SdyRecipe){ 8, 1, .seed = 2, .kind = kind });
    assert_every_grade((SdyRecipe){ 10, 2, .seed = 2, .kind = kind });
  }
  assert_follows_recipe(&(SdyRecipe){ 14, 3, SDY_DIFFICULTY_HARD, .kind = SDY_KIND_SMALL_PATCHES });
}

/* Erasing a patch or two must not cost a pond its kind. */
static void
test_kinds_are_finished(void)
{
  static const SdyKind kinds[] = { SDY_KIND_HEAD_START, SDY_KIND_SMALL_PATCHES };

  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autoptr(SdyPond) pond = sdy_generate(
        &(SdyRecipe){ 14, 2, SDY_DIFFICULTY_EASY, 1, SDY_STYLE_BLOCKS, kinds[i] }, NULL);
    const SdySquareSet patch = get_patch(pond, 0);
    g_autoptr(SdyPond) erased = sdy_pond_with_paint(pond, &patch, SDY_UNPAINTED);
    const SdyRequest request = sdy_request_for_repair(erased, NULL, 0);
    g_autoptr(SdyCandidate) made = sdy_meet_request(&request, NULL);

    g_assert_nonnull(made->pond);
    g_assert_cmpuint(sdy_test_count_solutions(made->pond), ==, 1);
    g_assert_cmpint(sdy_pond_get_patch_ducks(made->pond), ==, sdy_pond_get_patch_ducks(pond));
    g_assert_true(
        sdy_set_equal(&sdy_pond_get_givens(made->pond)->ducks, &sdy_pond_get_givens(pond)->ducks));
  }
}

static void
test_giants(void)
{
  assert_follows_recipe(&(SdyRecipe){ 17, 4, SDY_DIFFICULTY_HARD, 1 });
  assert_follows_recipe(&(SdyRecipe){ 21, 5, SDY_DIFFICULTY_EASY, 1, SDY_STYLE_WINDING });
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
      assert_every_grade((SdyRecipe){ size, ducks, .seed = 7 });
  }
}

static void
test_offered(void)
{
  static const int ranges[][3] = { { 1, 5, 16 },  { 2, 9, 14 },  { 3, 14, 16 },
                                   { 4, 17, 20 }, { 5, 21, 24 }, { 6, 25, 25 } };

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
    { 3, 1, SDY_DIFFICULTY_EASY },
    { 17, 1, SDY_DIFFICULTY_EASY },
    { -5, 1, SDY_DIFFICULTY_EASY },
    { 8, 2, SDY_DIFFICULTY_HARD },
    { 15, 2, SDY_DIFFICULTY_HARD },
    { 13, 3, SDY_DIFFICULTY_HARD },
    { 16, 4, SDY_DIFFICULTY_HARD },
    { 8, 0, SDY_DIFFICULTY_EASY },
    { 8, 1, SDY_DIFFICULTY_NONE },
    { 8, 1, SDY_DIFFICULTY_BEYOND },
    { 4, 1, SDY_DIFFICULTY_EXPERT },
    { 5, 1, SDY_DIFFICULTY_EASY, .style = SDY_STYLE_MOTIF },
    { 17, 4, SDY_DIFFICULTY_EASY, .style = SDY_STYLE_MOSAIC },
    { 10, 2, SDY_DIFFICULTY_EASY, .style = SDY_STYLE_RINGS, .kind = SDY_KIND_OPEN_WATER },
    { 10, 1, SDY_DIFFICULTY_EASY, .kind = SDY_KIND_SMALL_PATCHES },
    { 10, 2, SDY_DIFFICULTY_HARD, .kind = SDY_KIND_SMALL_PATCHES },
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
  g_test_add_func("/generator/styles", test_styles);
  g_test_add_func("/generator/styles-in-requests", test_styles_in_requests);
  g_test_add_func("/generator/seeds-mix-styles", test_seeds_mix_styles);
  g_test_add_func("/generator/kinds", test_kinds);
  g_test_add_func("/generator/kinds-are-finished", test_kinds_are_finished);
  g_test_add_func("/generator/giants", test_giants);
  g_test_add_func("/generator/offered", test_offered);
  g_test_add_func("/generator/refused", test_refused);
  g_test_add_func("/generator/seeds-differ", test_seeds_differ);
  g_test_add_func("/generator/cancelled", test_cancelled);
  return g_test_run();
}
