/* How many ponds logic alone finishes, how it grades them, and how long that and a hint take.
 * Usage: bench-logic [LEVEL-FILE…]; without files it reads the corpora. */
#include "sdy-bench.h"
#include "sdy-deduce.h"
#include "sdy-hint.h"
#include "sdy-solver.h"
#include "sdy-test.h"

enum {
  HINTS_PER_POND = 25, /* spread evenly over its explanation */
};

/* The ponds of one file that share a label, and with a label also a size. */
typedef struct {
  char *title;
  int count;
  int grades[SDY_DIFFICULTY_BEYOND + 1];
  GArray *grade_times;
  GArray *hint_times;
  GArray *trails; /* the steps between each what-if's supposition and its dead end */
} Group;

static void
group_free(gpointer data)
{
  Group *group = data;

  g_free(group->title);
  g_array_unref(group->grade_times);
  g_array_unref(group->hint_times);
  g_array_unref(group->trails);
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
  group->trails = sdy_bench_samples_new();
  g_ptr_array_add(groups, group);
  return group;
}

static void
time_hint(Group *group, const SdyPond *pond, const GPtrArray *positions)
{
  const double start = sdy_bench_cpu_time();

  sdy_hint_free(sdy_find_hint(pond, positions, TRUE, NULL));
  sdy_bench_add(group->hint_times, sdy_bench_cpu_time() - start);
}

static void
measure_hints(Group *group, const SdyPond *pond)
{
  g_autoptr(SdyExplanation) explanation = sdy_explain(pond, NULL, NULL);
  g_autoptr(GPtrArray) positions =
      g_ptr_array_new_with_free_func((GDestroyNotify) sdy_position_unref);
  const guint stride = explanation->steps->len / HINTS_PER_POND + 1;

  g_ptr_array_add(positions, sdy_position_new_empty());
  for (guint i = 0; i < explanation->steps->len; i++) {
    const SdyStep *step = g_ptr_array_index(explanation->steps, i);

    if (i % stride == 0)
      time_hint(group, pond, positions);
    if (step->consequences != NULL)
      sdy_bench_add(group->trails, step->consequences->len - 1);
    g_ptr_array_add(positions, sdy_step_apply(step, g_ptr_array_index(positions, i)));
  }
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

  group->grades[sdy_grade(pond, NULL)]++;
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

static void
judge_labels(const GPtrArray *groups, int size, int ducks)
{
  g_autofree char *medium_title = make_title(size, ducks, "medium");
  g_autofree char *hard_title = make_title(size, ducks, "hard");
  const Group *medium = look_up(groups, medium_title);
  const Group *hard = look_up(groups, hard_title);

  if (medium != NULL && hard != NULL)
    g_print("Mean grade at size %d: hard %.2f, target above medium's %.2f: %s\n", size,
            mean_grade(hard), mean_grade(medium),
            sdy_bench_judge(mean_grade(hard) > mean_grade(medium)));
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
  print_spread(group->trails, 1, 0);
  g_print("\n");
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
          " grade ms    worst  hint ms    worst  what-if  longest\n",
          name);
  for (guint i = 0; i < groups->len; i++)
    print_group(g_ptr_array_index(groups, i));

  if (g_str_equal(name, "community.json"))
    judge_finished(look_up(groups, "all"), 99);
  judge_finished(look_up(groups, "10, 2 ducks, hard"), 97);
  judge_labels(groups, 8, 1);
  judge_labels(groups, 10, 2);
  judge_labels(groups, 14, 3);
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
