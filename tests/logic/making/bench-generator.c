/* Times the generator at every grade, beside the targets. --all adds the sizes without one,
 *  --requests times the requests instead, and --character only measures look and flow. */
#include "sdy-bench.h"
#include "sdy-generator.h"
#include "sdy-making-test.h"
#include "sdy-request.h"
#include "sdy-test.h"

enum {
  REQUEST_SIZE = 10,
  REQUEST_SEEDS = 21,
  PICTURE_SEEDS = 10,
  CHARACTER_SEEDS = 100,
};

/* The target for the median in milliseconds, or 0 where there is none. */
static double
target_for(const SdyRecipe *recipe)
{
  if (recipe->style != SDY_STYLE_ANY)
    return 500;
  if (recipe->ducks == 1)
    return recipe->size <= 10 ? 60 : recipe->size == 12 ? 300 : 0;
  if (recipe->ducks == 2)
    return recipe->size == 10 ? 60 : 0;
  if (recipe->ducks == 3)
    return recipe->size == 14 ? 3000 : 0;
  return recipe->size == 4 * recipe->ducks + 1 && recipe->difficulty == SDY_DIFFICULTY_HARD ? 3000
                                                                                            : 0;
}

static void
measure(SdyRecipe recipe)
{
  const guint count = recipe.size <= 12 && recipe.style == SDY_STYLE_ANY ? 41 : 9;
  const double target = target_for(&recipe);
  g_autoptr(GArray) times = sdy_bench_samples_new();
  guint made = 0;

  for (recipe.seed = 1; recipe.seed <= count; recipe.seed++) {
    const double start = sdy_bench_cpu_time();
    g_autoptr(SdyPond) pond = sdy_generate(&recipe, NULL);

    sdy_bench_add(times, 1e3 * (sdy_bench_cpu_time() - start));
    made += pond != NULL && sdy_grade(pond, NULL) == recipe.difficulty;
  }

  const double median = sdy_bench_quantile(times, 0.5);
  const double mean = sdy_bench_mean(times);
  g_print("%4d %5d  %-7s %2u/%-2u %9.1f %9.1f %9.1f", recipe.size, recipe.ducks,
          sdy_difficulty_get_keyword(recipe.difficulty), made, count, median, mean,
          sdy_bench_quantile(times, 1));
  if (recipe.style != SDY_STYLE_ANY)
    g_print("  %s", sdy_style_get_keyword(recipe.style));
  if (target > 0)
    g_print("  %.0f: %s", target, sdy_bench_judge(made == count && median <= target));
  g_print("\n");
}

/* Adds the time to `times`. A request that is not met counts with all the time that it took. */
static gboolean
time_request(const SdyRequest *request, GArray *times)
{
  const double start = sdy_bench_cpu_time();
  g_autoptr(SdyCandidate) made = sdy_meet_request(request, NULL);

  sdy_bench_add(times, 1e3 * (sdy_bench_cpu_time() - start));
  return made->obstacle == SDY_OBSTACLE_NONE &&
         (request->difficulty == SDY_DIFFICULTY_NONE ||
          sdy_grade(made->pond, NULL) == request->difficulty);
}

static void
print_requests(const char *title, int ducks, SdyDifficulty difficulty, guint met, GArray *times,
               double target)
{
  const double median = sdy_bench_quantile(times, 0.5);

  g_print("%-19s %5d  %-7s %3u/%-3u %9.1f %9.1f  %.0f: %s\n", title, ducks,
          difficulty != SDY_DIFFICULTY_NONE ? sdy_difficulty_get_keyword(difficulty) : "any", met,
          times->len, median, sdy_bench_quantile(times, 1), target,
          sdy_bench_judge(median <= target));
}

/* A setter's opening: the first two patches of another pond that was made to the same request. */
static SdyPond *
make_opening(SdyRequest request)
{
  request.seed += 1000;

  g_autoptr(SdyCandidate) other = sdy_meet_request(&request, NULL);
  g_autofree char *symbols = g_strdup(sdy_pond_get_symbols(other->pond));
  return sdy_pond_new(REQUEST_SIZE, sdy_pond_get_ducks(request.pond),
                      g_strcanon(symbols, "AB", SDY_UNPAINTED));
}

static void
measure_requests(const char *title, int ducks, gboolean from_opening, SdySymmetry symmetry)
{
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(REQUEST_SIZE, ducks);

  for (SdyDifficulty grade = SDY_DIFFICULTY_EASY; grade <= SDY_DIFFICULTY_EXPERT; grade++) {
    g_autoptr(GArray) times = sdy_bench_samples_new();
    guint met = 0;

    for (guint64 seed = 1; seed <= REQUEST_SEEDS; seed++) {
      SdyRequest request = { blank, .difficulty = grade, .symmetry = symmetry, .seed = seed };
      g_autoptr(SdyPond) start = from_opening ? make_opening(request) : sdy_pond_ref(blank);

      request.pond = start;
      met += time_request(&request, times);
    }
    print_requests(title, ducks, grade, met, times, symmetry == SDY_SYMMETRY_IDENTITY ? 300 : 1000);
  }
}

/* The Picture Book's drawings, at any grade. */
static void
measure_pictures(void)
{
  g_autofree char *path =
      g_build_filename(g_getenv("G_TEST_SRCDIR"), "..", "data", "levels", "drawings.json", NULL);
  g_autoptr(GArray) drawings = sdy_test_load_levels(path);
  GArray *times[] = { sdy_bench_samples_new(), sdy_bench_samples_new() };
  guint met[] = { 0, 0 };
  guint reliable = 0;

  for (guint i = 0; i < drawings->len; i++) {
    const SdyPond *drawing = g_array_index(drawings, SdyTestLevel, i).pond;
    const int group = sdy_pond_get_size(drawing) != REQUEST_SIZE;
    guint successes = 0;

    for (guint64 seed = 1; seed <= PICTURE_SEEDS; seed++)
      successes +=
          time_request(&(SdyRequest){ drawing, .is_drawing = TRUE, .seed = seed }, times[group]);
    met[group] += successes;
    reliable += successes == PICTURE_SEEDS;
  }
  print_requests("picture", 1, SDY_DIFFICULTY_NONE, met[0], times[0], 1000);
  print_requests("picture, 8 to 14", 1, SDY_DIFFICULTY_NONE, met[1], times[1], 1000);
  g_print("%u of %u drawings succeed with all %d seeds; target 90%%: %s\n", reliable, drawings->len,
          PICTURE_SEEDS, sdy_bench_judge(10 * reliable >= 9 * drawings->len));
  g_array_unref(times[0]);
  g_array_unref(times[1]);
}

static void
measure_all_requests(void)
{
  g_print("request at 10 × 10    ducks  grade       met median ms  worst ms  target median\n");
  for (int ducks = 1; ducks <= 2; ducks++) {
    measure_requests("blank", ducks, FALSE, SDY_SYMMETRY_IDENTITY);
    measure_requests("opening", ducks, TRUE, SDY_SYMMETRY_IDENTITY);
    measure_requests("blank, half turn", ducks, FALSE, SDY_SYMMETRY_HALF_TURN);
    measure_requests("opening, half turn", ducks, TRUE, SDY_SYMMETRY_HALF_TURN);
  }
  measure_pictures();
}

static void
print_measure(const char *title, double value, double target, gboolean is_met)
{
  g_print("%-58s %6.1f  %.1f: %s\n", title, value, target, sdy_bench_judge(is_met));
}

static SdyExplanation *
explain_new_pond(int size, int ducks, SdyDifficulty grade, guint64 seed)
{
  g_autoptr(SdyPond) pond = sdy_generate(&(SdyRecipe){ size, ducks, grade, seed }, NULL);

  return sdy_explain(pond, NULL, NULL);
}

static int
count_steps_from(const SdyExplanation *explanation, SdyTechnique first)
{
  int count = 0;

  for (guint i = 0; i < explanation->steps->len; i++)
    count += ((const SdyStep *) explanation->steps->pdata[i])->technique >= first;
  return count;
}

static void
measure_character(void)
{
  g_autoptr(GArray) rectangles = sdy_bench_samples_new();
  g_autoptr(GArray) ideas = sdy_bench_samples_new();
  int openings[SDY_N_TECHNIQUES] = { 0 };
  int commonest = 0;
  int supposing = 0;

  for (guint64 seed = 1; seed <= CHARACTER_SEEDS; seed++) {
    g_autoptr(SdyPond) pair = sdy_generate(&(SdyRecipe){ 10, 2, SDY_DIFFICULTY_HARD, seed }, NULL);
    g_autoptr(SdyExplanation) medium = explain_new_pond(9, 1, SDY_DIFFICULTY_MEDIUM, seed);
    g_autoptr(SdyExplanation) hard = explain_new_pond(9, 1, SDY_DIFFICULTY_HARD, seed);
    g_autoptr(SdyExplanation) expert =
        explain_new_pond(9, 1 + (int) (seed % 2), SDY_DIFFICULTY_EXPERT, seed);
    const int alike = ++openings[((const SdyStep *) medium->steps->pdata[0])->technique];

    commonest = MAX(commonest, alike);
    sdy_bench_add(rectangles, sdy_test_count_rectangles(pair));
    sdy_bench_add(ideas, count_steps_from(hard, SDY_TECHNIQUE_PAIR));
    supposing += count_steps_from(expert, SDY_TECHNIQUE_WHAT_IF) > 0;
  }

  const double mean = sdy_bench_mean(rectangles);
  const double percent = 100.0 * commonest / CHARACTER_SEEDS;
  const double median = sdy_bench_quantile(ideas, 0.5);
  print_measure("Plain rectangles in a hard two-duck 10x10, mean", mean, 1.5, mean <= 1.5);
  print_measure("Medium 9x9s that open with the commonest technique, %", percent, 65,
                percent <= 65);
  print_measure("Steps above Crowding in a hard 9x9, median", median, 3, median >= 3);
  print_measure("Expert 9x9s that follow a supposition", supposing, 0, supposing == 0);
}

static void
measure_styles(void)
{
  for (SdyRecipe recipe = { 10, 1 }; recipe.ducks <= 2; recipe.ducks++) {
    for (recipe.style = SDY_STYLE_BLOCKS; (int) recipe.style < SDY_N_STYLES; recipe.style++) {
      for (recipe.difficulty = SDY_DIFFICULTY_EASY; recipe.difficulty <= SDY_DIFFICULTY_EXPERT;
           recipe.difficulty++)
        measure(recipe);
    }
  }
}

int
main(int argc, char **argv)
{
  const gboolean all = g_strv_contains((const char *const *) argv, "--all");
  SdyRecipe recipe = { 0 };

  if (g_strv_contains((const char *const *) argv, "--requests")) {
    measure_all_requests();
    return 0;
  }
  measure_character();
  if (g_strv_contains((const char *const *) argv, "--character"))
    return 0;

  g_print("\nsize ducks  grade    made median ms   mean ms  worst ms  target median\n");
  for (recipe.ducks = 1; recipe.ducks <= SDY_MAX_DUCKS; recipe.ducks++) {
    for (recipe.size = SDY_MIN_SIZE; recipe.size <= SDY_MAX_SIZE; recipe.size++) {
      for (recipe.difficulty = SDY_DIFFICULTY_EASY; recipe.difficulty <= SDY_DIFFICULTY_EXPERT;
           recipe.difficulty++) {
        if (sdy_recipe_is_possible(&recipe) && (all || target_for(&recipe) > 0))
          measure(recipe);
      }
    }
  }
  measure_styles();
  return 0;
}
