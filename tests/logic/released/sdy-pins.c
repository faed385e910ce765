#include "sdy-pins.h"

#include "sdy-assessment.h"
#include "sdy-generator.h"
#include "sdy-repair.h"
#include "sdy-test.h"

enum {
  DIGEST_LENGTH = 12,
  REPAINTS_BETWEEN_GRADES = 12,
};

typedef struct {
  GChecksum *digest;
  GTree *counts; /* by kind of result */
} Results;

/* One run of a question "KIND SIZE DUCKS FIRST-SEED COUNT [DETAIL…]". */
typedef struct {
  int size;
  int ducks;
  guint64 seed;
  char **details;
  GRand *random; /* for making the input */
} Run;

static void
add_result(Results *results, const char *kind, const SdyPond *pond)
{
  const int count = GPOINTER_TO_INT(g_tree_lookup(results->counts, kind));

  g_tree_insert(results->counts, (gpointer) kind, GINT_TO_POINTER(count + 1));
  g_checksum_update(results->digest, (const guchar *) kind, -1);
  if (pond != NULL)
    g_checksum_update(results->digest, (const guchar *) sdy_pond_get_symbols(pond), -1);
}

static const char *
name_grade(SdyDifficulty grade)
{
  return grade == SDY_DIFFICULTY_NONE ? "ungraded" : sdy_difficulty_get_keyword(grade);
}

static void
add_grade(Results *results, const SdyPond *pond)
{
  add_result(results, name_grade(sdy_assess(pond, SDY_BUDGET_NORMAL, NULL).difficulty), pond);
}

static void
add_generated(Results *results, const SdyRecipe *recipe)
{
  g_autoptr(SdyPond) pond = sdy_generate(recipe, NULL);

  add_result(results, pond != NULL ? name_grade(sdy_grade(pond, NULL)) : "refused", pond);
}

/* Finishes the pond if it has unpainted squares, and makes it unique if not. */
static void
add_repaired(Results *results, const SdyPond *pond, const char *locked, guint64 seed)
{
  g_autoptr(SdyPond) repaired = NULL;
  const SdyRepairOutcome outcome = sdy_pond_count_unpainted(pond) > 0
                                       ? sdy_finish(pond, locked, seed, NULL, &repaired)
                                       : sdy_make_unique(pond, locked, seed, NULL, &repaired);

  add_result(results, outcome == SDY_REPAIR_DONE ? "done" : "failed", repaired);
}

static SdyPond *
generate_input(const Run *run, SdyDifficulty grade)
{
  return sdy_generate(
      &(SdyRecipe){
          .size = run->size, .ducks = run->ducks, .difficulty = grade, .seed = run->seed },
      NULL);
}

/* Gives a random square the patch of a neighbour, which may split a patch but never removes one. */
static SdyPond *
repaint_square(const SdyPond *pond, GRand *random)
{
  const int size = sdy_pond_get_size(pond);

  for (;;) {
    const int at = g_rand_int_range(random, 0, size * size);
    const SdySquare square = { at / size, at % size };
    const SdySquare beside = sdy_square_beside(square, g_rand_int_range(random, 0, 4));
    SdySquareSet squares = { 0 };

    if (!sdy_square_is_inside(beside, size) ||
        sdy_pond_get_patch(pond, beside) == sdy_pond_get_patch(pond, square))
      continue;
    sdy_set_add(&squares, square);

    g_autoptr(SdyPond) repainted =
        sdy_pond_with_paint(pond, &squares, sdy_pond_get_symbol(pond, beside));
    if (sdy_pond_is_finished(repainted))
      return g_steal_pointer(&repainted);
  }
}

static SdySolveResult
solve(const SdyPond *pond)
{
  return sdy_solve(pond, &(SdySolveOptions){ .limit = 2, .budget = SDY_BUDGET_UNLIMITED }, NULL);
}

static void
run_generate(Results *results, const Run *run)
{
  for (SdyDifficulty grade = SDY_DIFFICULTY_EASY; grade <= SDY_DIFFICULTY_EXPERT; grade++) {
    if (g_strv_contains((const char *const *) run->details, name_grade(grade)))
      add_generated(results, &(SdyRecipe){ run->size, run->ducks, grade, run->seed });
  }
}

static void
run_finish_blank(Results *results, const Run *run)
{
  g_autoptr(SdyPond) blank = sdy_pond_new_blank(run->size, run->ducks);

  add_repaired(results, blank, "", run->seed);
}

static void
run_finish_erased(Results *results, const Run *run)
{
  g_autoptr(SdyPond) whole = generate_input(run, SDY_DIFFICULTY_MEDIUM);
  const int percent = g_rand_int_range(run->random, 20, 90);
  SdySquareSet erased = { 0 };

  SDY_FOR_EACH_SQUARE (square, run->size) {
    if (sdy_pond_get_symbol(whole, square) != 'A' &&
        g_rand_int_range(run->random, 0, 100) < percent)
      sdy_set_add(&erased, square);
  }

  g_autoptr(SdyPond) pond = sdy_pond_with_paint(whole, &erased, SDY_UNPAINTED);
  add_repaired(results, pond, run->seed % 2 == 1 ? "A" : "", run->seed);
}

/* The details are the rows, and the locked letters if there are any. */
static void
run_repair_given(Results *results, const Run *run)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(run->details[0], run->ducks);

  add_repaired(results, pond, run->details[1], run->seed);
}

static void
run_repair_random(Results *results, const Run *run)
{
  g_autoptr(SdyPond) pond = sdy_test_random_pond(run->random, run->size, run->ducks);

  add_repaired(results, pond, "", run->seed);
}

static void
run_repair_repainted(Results *results, const Run *run)
{
  g_autoptr(SdyPond) pond = generate_input(run, SDY_DIFFICULTY_MEDIUM);

  for (int i = 0; i < run->size || solve(pond).count == 1; i++) {
    g_autoptr(SdyPond) before = pond;

    pond = repaint_square(before, run->random);
  }
  add_repaired(results, pond, run->seed % 2 == 1 ? "BD" : "", run->seed);
}

/* Grades ponds that the generator would not make: those on a random walk from one of its own,
 * among the ponds with one solution. The detail is how many. */
static void
run_grade_repainted(Results *results, const Run *run)
{
  g_autoptr(SdyPond) pond = generate_input(run, SDY_DIFFICULTY_EXPERT);
  const guint64 repaints = g_ascii_strtoull(run->details[0], NULL, 10) * REPAINTS_BETWEEN_GRADES;

  for (guint64 i = 1; i <= repaints; i++) {
    g_autoptr(SdyPond) repainted = repaint_square(pond, run->random);

    if (solve(repainted).count == 1) {
      sdy_pond_unref(pond);
      pond = g_steal_pointer(&repainted);
    }
    if (i % REPAINTS_BETWEEN_GRADES == 0)
      add_grade(results, pond);
  }
}

/* An explanation may use newer techniques, and must still give the pond its grade. */
static void
run_explain_given(Results *results, const Run *run)
{
  g_autoptr(SdyPond) pond = sdy_test_pond(run->details[0], run->ducks);
  const SdySolveResult solved = solve(pond);
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, &solved.first, NULL);

  add_grade(results, pond);
  add_result(results, name_grade(explanation->difficulty), NULL);
}

static void
ask_with_seeds(Results *results, char **words)
{
  static const struct {
    const char *kind;
    void (*run)(Results *results, const Run *run);
  } kinds[] = {
    { "generate", run_generate },
    { "finish-blank", run_finish_blank },
    { "finish-erased", run_finish_erased },
    { "repair-given", run_repair_given },
    { "repair-random", run_repair_random },
    { "repair-repainted", run_repair_repainted },
    { "grade-repainted", run_grade_repainted },
    { "explain-given", run_explain_given },
  };
  guint64 numbers[4];
  guint kind = 0;

  while (kind < G_N_ELEMENTS(kinds) && !g_str_equal(kinds[kind].kind, words[0]))
    kind++;
  if (kind == G_N_ELEMENTS(kinds) || g_strv_length(words) <= G_N_ELEMENTS(numbers))
    g_error("Cannot read a question that begins with “%s”", words[0]);
  for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
    numbers[i] = g_ascii_strtoull(words[1 + i], NULL, 10);

  for (guint64 i = 0; i < numbers[3]; i++) {
    const guint64 seed = numbers[2] + i;
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32) seed);

    kinds[kind].run(results, &(Run){ (int) numbers[0], (int) numbers[1], seed, words + 5, random });
  }
}

/* "days YEAR MONTH DAY COUNT" */
static void
ask_for_days(Results *results, char **words)
{
  g_autoptr(GDate) date =
      g_date_new_dmy(g_ascii_strtoull(words[3], NULL, 10), g_ascii_strtoull(words[2], NULL, 10),
                     g_ascii_strtoull(words[1], NULL, 10));

  for (guint64 left = g_ascii_strtoull(words[4], NULL, 10); left > 0; left--) {
    const SdyRecipe recipe = sdy_recipe_for_day(date);

    add_generated(results, &recipe);
    g_date_add_days(date, 1);
  }
}

/* "level PACK NAME". Levels go by name, so that a pack may gain others. */
static void
ask_for_level(Results *results, char **words)
{
  static GData *packs; /* each is read once, for the many questions about it */
  g_autofree char *name = g_strjoinv(" ", words + 2);

  if (g_datalist_get_data(&packs, words[1]) == NULL) {
    g_autofree char *path =
        g_strdup_printf("%s/../data/levels/%s.json", g_getenv("G_TEST_SRCDIR"), words[1]);

    g_datalist_set_data(&packs, words[1], sdy_test_load_levels(path));
  }

  const GArray *levels = g_datalist_get_data(&packs, words[1]);
  for (guint i = 0; i < levels->len; i++) {
    if (g_str_equal(g_array_index(levels, SdyTestLevel, i).name, name))
      add_grade(results, g_array_index(levels, SdyTestLevel, i).pond);
  }
}

/* "corpus FILE" */
static gboolean
ask_for_corpus(Results *results, char **words)
{
  g_autofree char *path = sdy_test_find_corpus(words[1]);
  g_autoptr(GArray) levels = path != NULL ? sdy_test_load_levels(path) : NULL;

  for (guint i = 0; levels != NULL && i < levels->len; i++)
    add_grade(results, g_array_index(levels, SdyTestLevel, i).pond);
  return levels != NULL;
}

static gboolean
append_count(gpointer kind, gpointer count, gpointer answer)
{
  g_string_append_printf(answer, ", %d %s", GPOINTER_TO_INT(count), (const char *) kind);
  return FALSE;
}

char *
sdy_pin_answer(const char *question)
{
  g_auto(GStrv) words = g_strsplit(question, " ", -1);
  g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
  g_autoptr(GTree) counts = g_tree_new((GCompareFunc) strcmp);
  Results results = { digest, counts };

  if (g_str_equal(words[0], "days"))
    ask_for_days(&results, words);
  else if (g_str_equal(words[0], "level"))
    ask_for_level(&results, words);
  else if (!g_str_equal(words[0], "corpus"))
    ask_with_seeds(&results, words);
  else if (!ask_for_corpus(&results, words))
    return NULL;

  GString *answer = g_string_new_len(g_checksum_get_string(digest), DIGEST_LENGTH);
  g_tree_foreach(counts, append_count, answer);
  return g_string_free(answer, FALSE);
}

GStrv
sdy_pins_load(const char *path)
{
  g_autofree char *text = NULL;
  g_autoptr(GError) error = NULL;

  if (!g_file_get_contents(path, &text, NULL, &error))
    g_error("%s", error->message);
  return g_strsplit(g_strchomp(text), "\n", -1);
}

char *
sdy_pin_dup_question(const char *line)
{
  return line[0] == '#' || line[0] == '\0' ? NULL : g_strchomp(g_strndup(line, strcspn(line, "=")));
}
