/* How many ponds logic alone finishes, how it grades them, and how long that and a hint take.
 * Usage: bench-logic [LEVEL-FILE…]; without files it reads the corpora. */
#include "sdy-bench.h"
#include "sdy-deduce.h"
#include "sdy-frames.h"
#include "sdy-givens.h"
#include "sdy-solver.h"
#include "sdy-test.h"

typedef struct {
  SdyDifficulty grade;
  int score;
} Rating;

/* The ponds of one file that share a label, and with a label also a size. */
typedef struct {
  char *title;
  int count;
  int grades[SDY_DIFFICULTY_BEYOND + 1];
  GArray *grade_times;
  GArray *hint_times;
  GArray *frames;       /* in each hint */
  GArray *total_frames; /* these three have an entry for each pond */
  GArray *what_ifs;
  GArray *ratings; /* Rating */
  int most_words;  /* in a frame */
  int without_what_if;
  int without_reveal;
} Group;

static void
group_free(gpointer data)
{
  Group *group = data;

  g_free(group->title);
  g_array_unref(group->grade_times);
  g_array_unref(group->hint_times);
  g_array_unref(group->frames);
  g_array_unref(group->total_frames);
  g_array_unref(group->what_ifs);
  g_array_unref(group->ratings);
  g_free(group);
}

static char *
make_title(int size, int ducks, const char *label)
{
  return label == NULL ? g_strdup("all") : g_strdup_printf("%2d, %d ducks, %s", size, ducks, label);
}

static Group *
look_up(const GPtrArray *groups, const char *title)
{
  for (guint i = 0; i < groups->len; i++) {
    Group *group = g_ptr_array_index(groups, i);

    if (g_str_equal(group->title, title))
      return group;
  }
  return NULL;
}

static Group *
find_group(GPtrArray *groups, const SdyTestLevel *level)
{
  const char *label = json_object_get_string_member_with_default(level->members, "label", NULL);
  g_autofree char *title =
      make_title(sdy_pond_get_size(level->pond), sdy_pond_get_ducks(level->pond), label);
  Group *group = look_up(groups, title);

  if (group != NULL)
    return group;
  group = g_new0(Group, 1);
  group->title = g_steal_pointer(&title);
  group->grade_times = sdy_bench_samples_new();
  group->hint_times = sdy_bench_samples_new();
  group->frames = sdy_bench_samples_new();
  group->total_frames = sdy_bench_samples_new();
  group->what_ifs = sdy_bench_samples_new();
  group->ratings = g_array_new(FALSE, FALSE, sizeof(Rating));
  g_ptr_array_add(groups, group);
  return group;
}

static void
count_frames(Group *group, const GPtrArray *frames)
{
  sdy_bench_add(group->frames, frames->len);
  for (guint i = 0; i < frames->len; i++) {
    const SdyFrame *frame = g_ptr_array_index(frames, i);
    g_auto(GStrv) words = g_strsplit(frame->text, " ", -1);

    group->most_words = MAX(group->most_words, (int) g_strv_length(words));
  }
}

/* Takes every hint as the window does, with automatic crosses on. */
static void
measure_hints(Group *group, const SdyPond *pond)
{
  g_autoptr(GPtrArray) positions =
      g_ptr_array_new_with_free_func((GDestroyNotify) sdy_position_unref);
  SdyPosition *position = sdy_position_new_start(pond);
  g_autoptr(SdyHint) hint = NULL;
  int frames_in_all = 0;
  int what_ifs = 0;
  int reveals = 0;

  for (;; position = sdy_step_apply(hint->steps->pdata[0], position)) {
    const double start = sdy_bench_cpu_time();
    g_autoptr(SdyHint) last = hint;

    g_ptr_array_add(positions, position);
    hint = last != NULL ? sdy_hint_dup_next(last, position) : NULL;
    if (hint == NULL)
      hint = sdy_find_hint(pond, positions, TRUE, NULL);
    if (hint->kind != SDY_HINT_STEP)
      break;

    const SdyStep *step = hint->steps->pdata[0];
    g_autoptr(GPtrArray) frames = sdy_frames_for_hint(pond, position, hint);
    sdy_bench_add(group->hint_times, sdy_bench_cpu_time() - start);
    count_frames(group, frames);
    frames_in_all += (int) frames->len;
    what_ifs += step->form == SDY_FORM_PROOF;
    reveals += step->technique == SDY_TECHNIQUE_REVEAL;
  }
  sdy_bench_add(group->total_frames, frames_in_all);
  sdy_bench_add(group->what_ifs, what_ifs);
  group->without_reveal += hint->kind == SDY_HINT_SOLVED && reveals == 0;
  group->without_what_if += hint->kind == SDY_HINT_SOLVED && reveals + what_ifs == 0;
}

static gboolean
is_unique(const SdyTestLevel *level)
{
  const SdySolveOptions options = { .limit = 2, .budget = SDY_BUDGET_NORMAL };

  if (json_object_has_member(level->members, "solutions"))
    return json_object_get_int_member(level->members, "solutions") == 1;

  const SdySolveResult result = sdy_solve(level->pond, &options, NULL);
  return sdy_verdict_of(level->pond, &result) == SDY_VERDICT_ONE;
}

static void
measure(Group *group, const SdyPond *pond)
{
  const double start = sdy_bench_cpu_time();
  const Rating rating = { sdy_grade(pond, NULL), sdy_score(pond, NULL) };

  g_array_append_val(group->ratings, rating);
  group->grades[rating.grade]++;
  group->count++;
  sdy_bench_add(group->grade_times, sdy_bench_cpu_time() - start);
  measure_hints(group, pond);
}

static void
print_spread(GArray *samples, double scale, int digits)
{
  if (samples->len == 0)
    g_print(" %8s %8s", "-", "-");
  else
    g_print(" %8.*f %8.*f", digits, sdy_bench_quantile(samples, 0.5) * scale, digits,
            sdy_bench_quantile(samples, 1) * scale);
}

static double
percent_finished(const Group *group)
{
  return 100.0 * (group->count - group->grades[SDY_DIFFICULTY_BEYOND]) / group->count;
}

static double
mean_grade(const Group *group)
{
  double sum = 0;

  for (int grade = SDY_DIFFICULTY_EASY; grade <= SDY_DIFFICULTY_BEYOND; grade++)
    sum += grade * group->grades[grade];
  return sum / group->count;
}

static void
judge_finished(const Group *group, int target)
{
  if (group != NULL)
    g_print("Finished (%s): %.1f%%, target %d%%: %s\n", group->title, percent_finished(group),
            target, sdy_bench_judge(percent_finished(group) >= target));
}

/* The chance that a hard pond is rated above a medium one, with a tie as half. */
static double
percent_told_apart(const Group *hard, const Group *medium, gboolean by_score)
{
  double wins = 0;

  for (guint i = 0; i < hard->ratings->len * medium->ratings->len; i++) {
    const Rating a = g_array_index(hard->ratings, Rating, i / medium->ratings->len);
    const Rating b = g_array_index(medium->ratings, Rating, i % medium->ratings->len);
    const int lead = by_score ? a.score - b.score : (int) a.grade - (int) b.grade;

    wins += lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
  }
  return 100 * wins / (hard->ratings->len * medium->ratings->len);
}

static void
judge_labels(const GPtrArray *groups, int size, int ducks)
{
  g_autofree char *medium_title = make_title(size, ducks, "medium");
  g_autofree char *hard_title = make_title(size, ducks, "hard");
  const Group *medium = look_up(groups, medium_title);
  const Group *hard = look_up(groups, hard_title);

  if (medium == NULL || hard == NULL)
    return;

  const double by_grade = percent_told_apart(hard, medium, FALSE);
  const double by_score = percent_told_apart(hard, medium, TRUE);
  g_print("Hard above medium at size %d: %.1f%% by score, target above the grade's %.1f%%: %s\n",
          size, by_score, by_grade, sdy_bench_judge(by_score > by_grade));
}

static void
print_figure(const char *what, double figure, double target, gboolean met)
{
  g_print("%s: %.1f, target %.0f: %s\n", what, figure, target, sdy_bench_judge(met));
}

static void
judge_teaching(const GPtrArray *groups)
{
  const Group *tens = look_up(groups, "10, 2 ducks, hard");
  const Group *fourteens = look_up(groups, "14, 3 ducks, hard");
  int words = 0;

  for (guint i = 0; i < groups->len; i++)
    words = MAX(words, ((const Group *) g_ptr_array_index(groups, i))->most_words);
  print_figure("Most words in a frame", words, SDY_MOST_WORDS_IN_FRAME,
               words <= SDY_MOST_WORDS_IN_FRAME);
  if (tens != NULL) {
    const double counted = 100.0 * tens->without_what_if / tens->count;
    const double total = sdy_bench_quantile(tens->total_frames, 0.5);
    const double frames = sdy_bench_quantile(tens->frames, 0.95);
    const double time = 1000 * sdy_bench_quantile(tens->hint_times, 0.99);

    print_figure("Hard 10 x 10s with no what-if, %", counted, 85, counted >= 85);
    print_figure("Frames to finish one, median", total, 90, total <= 90);
    print_figure("Frames in a hint there, 95th percentile", frames, 4, frames <= 4);
    print_figure("Milliseconds to a hint there, 99th percentile", time, 100, time <= 100);
  }
  if (fourteens != NULL) {
    const double finished = 100.0 * fourteens->without_reveal / fourteens->count;
    const double what_ifs = sdy_bench_quantile(fourteens->what_ifs, 0.5);
    const double time = 1000 * sdy_bench_quantile(fourteens->hint_times, 0.99);

    print_figure("Hard 14 x 14s with no reveal, %", finished, 90, finished >= 90);
    print_figure("What-ifs in one, median", what_ifs, 18, what_ifs <= 18);
    print_figure("Milliseconds to a hint there, 99th percentile", time, 300, time <= 300);
  }
}

static void
print_group(const Group *group)
{
  g_print("%-24s %5d %7.1f%%", group->title, group->count, percent_finished(group));
  for (int grade = SDY_DIFFICULTY_EASY; grade <= SDY_DIFFICULTY_BEYOND; grade++)
    g_print(" %6d", group->grades[grade]);
  g_print(" %5.2f", mean_grade(group));
  print_spread(group->grade_times, 1000, 3);
  print_spread(group->hint_times, 1000, 2);
  print_spread(group->frames, 1, 0);
  g_print(" %5d %10.1f%% %9.1f%%\n", group->most_words,
          100.0 * group->without_what_if / group->count,
          100.0 * group->without_reveal / group->count);
}

static void
run_file(const char *path)
{
  g_autoptr(GArray) levels = sdy_test_load_levels(path);
  g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func(group_free);
  g_autofree char *name = g_path_get_basename(path);

  for (guint i = 0; i < levels->len; i++) {
    const SdyTestLevel *level = &g_array_index(levels, SdyTestLevel, i);

    if (is_unique(level))
      measure(find_group(groups, level), level->pond);
  }
  g_print("\n%-24s ponds finished   easy medium   hard expert beyond  mean"
          " rated ms    worst  hint ms    worst   frames     most words  no what-if  no reveal\n",
          name);
  for (guint i = 0; i < groups->len; i++)
    print_group(g_ptr_array_index(groups, i));

  if (g_str_equal(name, "community.json"))
    judge_finished(look_up(groups, "all"), 99);
  judge_finished(look_up(groups, "10, 2 ducks, hard"), 97);
  judge_labels(groups, 8, 1);
  judge_labels(groups, 10, 2);
  judge_labels(groups, 14, 3);
  judge_teaching(groups);
}

int
main(int argc, char **argv)
{
  static const char *const corpora[] = { "community.json", "star-battle.json" };

  for (int i = 1; i < argc; i++)
    run_file(argv[i]);
  for (guint i = 0; argc == 1 && i < G_N_ELEMENTS(corpora); i++) {
    g_autofree char *path = sdy_test_find_corpus(corpora[i]);

    if (path != NULL)
      run_file(path);
    else
      g_print("%s is not there. Give level files to measure instead.\n", corpora[i]);
  }

  return 0;
}
