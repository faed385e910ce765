#include "sdy-analyzer.h"

struct _SdyAnalyzer {
  GObject parent_instance;
  SdyPond *pond;
  char *locked;
  SdyAnalysis analysis;
  guint64 first_budget;
  guint64 budget;
  /* Of the one search that is running, or NULL. When it is cancelled the next one waits for it to
   * end, so a fast drag never piles up threads. */
  GCancellable *running;
};

G_DEFINE_FINAL_TYPE(SdyAnalyzer, sdy_analyzer, G_TYPE_OBJECT)

static guint changed_signal;

enum {
  FIRST_MARKS_BUDGET = 1000 /* so that a hard search does not hold up the marks */
};

/* One stage's work: `analysis` goes in as it stands and comes back a stage further. */
typedef struct {
  GWeakRef analyzer;
  SdyPond *pond;
  char *locked;
  guint64 budget;
  gboolean has_marks;
  SdyAnalysis analysis;
} Search;

static SdyAnalysis
empty_analysis(SdyAnalysisStage stage, SdyVerdict verdict)
{
  return (SdyAnalysis){ stage, verdict, g_array_new(FALSE, FALSE, sizeof(SdySquareSet)) };
}

static void
clear_analysis(SdyAnalysis *analysis)
{
  g_clear_pointer(&analysis->solutions, g_array_unref);
  g_clear_pointer(&analysis->explanation, sdy_explanation_free);
  g_clear_pointer(&analysis->as_drawn, sdy_as_drawn_free);
}

static void
search_free(gpointer data)
{
  Search *search = data;

  g_weak_ref_clear(&search->analyzer);
  sdy_pond_unref(search->pond);
  g_free(search->locked);
  clear_analysis(&search->analysis);
  g_free(search);
}

static void
compare_solutions(SdyAnalysis *analysis)
{
  analysis->common = analysis->differing = (SdySquareSet){ 0 };
  for (guint i = 0; i < analysis->solutions->len; i++) {
    const SdySquareSet *solution = &g_array_index(analysis->solutions, SdySquareSet, i);

    if (i == 0)
      analysis->common = *solution;
    sdy_set_intersect(&analysis->common, solution);
    sdy_set_unite(&analysis->differing, solution);
  }
  sdy_set_subtract(&analysis->differing, &analysis->common);
}

/* Looks for one more than `most`, to know whether there are others. */
static SdyVerdict
find_solutions(Search *search, guint most, GCancellable *cancellable)
{
  SdyAnalysis *analysis = &search->analysis;
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));
  const SdySolveOptions options = { .limit = most + 1,
                                    .budget = search->budget,
                                    .solutions = found };
  const SdySolveResult result = sdy_solve(search->pond, &options, cancellable);

  analysis->exact = result.complete && result.count <= most;
  if (found->len >= analysis->solutions->len) {
    g_array_unref(analysis->solutions);
    analysis->solutions = g_array_ref(g_array_set_size(found, MIN(found->len, SDY_ANALYSIS_CAP)));
    compare_solutions(analysis);
  }
  return sdy_verdict_of(search->pond, &result);
}

static void
find_details(Search *search, GCancellable *cancellable)
{
  SdyAnalysis *analysis = &search->analysis;

  if (analysis->verdict == SDY_VERDICT_SEVERAL) {
    find_solutions(search, SDY_ANALYSIS_CAP, cancellable);
  } else if (analysis->verdict == SDY_VERDICT_NONE) {
    analysis->explanation =
        sdy_explain_using(search->pond, NULL, SDY_TECHNIQUES_QUICK, cancellable);
  } else {
    analysis->explanation = sdy_explain(search->pond, &analysis->common, cancellable);
  }
}

static void
read_as_drawn(Search *search, GCancellable *cancellable)
{
  const guint64 budget =
      search->has_marks ? search->budget : MIN(search->budget, FIRST_MARKS_BUDGET);

  search->analysis.as_drawn = sdy_as_drawn_new(search->pond, search->locked, budget, cancellable);
  if (search->has_marks)
    sdy_as_drawn_explain(search->analysis.as_drawn, cancellable);
}

static gboolean
has_work_left(const SdyAnalysis *analysis)
{
  if (analysis->stage != SDY_ANALYSIS_DONE)
    return TRUE;
  return (analysis->verdict == SDY_VERDICT_UNFINISHED ||
          analysis->verdict == SDY_VERDICT_SEVERAL) &&
         (analysis->as_drawn == NULL || analysis->as_drawn->explanation == NULL);
}

static void
search_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  SdyAnalysis *analysis = &search->analysis;

  if (analysis->stage == SDY_ANALYSIS_SOLVING) {
    analysis->verdict = find_solutions(search, 1, cancellable);
    analysis->stage =
        analysis->verdict == SDY_VERDICT_UNKNOWN ? SDY_ANALYSIS_DONE : SDY_ANALYSIS_DETAILING;
  } else if (analysis->verdict == SDY_VERDICT_ONE && analysis->difficulty == SDY_DIFFICULTY_NONE) {
    /* On a large pond the steps take seconds longer than the grade. */
    analysis->difficulty = sdy_grade(search->pond, cancellable);
  } else if (analysis->stage == SDY_ANALYSIS_DETAILING) {
    find_details(search, cancellable);
    analysis->stage = SDY_ANALYSIS_DONE;
  } else {
    read_as_drawn(search, cancellable);
  }
  g_task_return_boolean(task, TRUE);
}

static void advance(SdyAnalyzer *self);

static void
on_search_ended(GObject *source, GAsyncResult *result, gpointer data)
{
  Search *search = g_task_get_task_data(G_TASK(result));
  g_autoptr(SdyAnalyzer) self = g_weak_ref_get(&search->analyzer);

  if (self == NULL)
    return;

  /* The task reports being cancelled even if that came after the search had ended. */
  const gboolean current = g_task_propagate_boolean(G_TASK(result), NULL);
  g_clear_object(&self->running);
  if (current) {
    clear_analysis(&self->analysis);
    self->analysis = search->analysis;
    search->analysis = (SdyAnalysis){ 0 };
  }
  advance(self);
  if (current)
    g_signal_emit(self, changed_signal, 0);
}

static void
advance(SdyAnalyzer *self)
{
  if (self->running != NULL || !has_work_left(&self->analysis))
    return;

  Search *search = g_new(Search, 1);
  g_weak_ref_init(&search->analyzer, self);
  search->pond = sdy_pond_ref(self->pond);
  search->budget = self->budget;
  search->locked = g_strdup(self->locked);
  search->has_marks = self->analysis.as_drawn != NULL;
  search->analysis = self->analysis;
  search->analysis.as_drawn = NULL;
  g_array_ref(search->analysis.solutions);

  self->running = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->running, on_search_ended, NULL);
  g_task_set_task_data(task, search, search_free);
  g_task_run_in_thread(task, search_in_thread);
}

static void
sdy_analyzer_finalize(GObject *object)
{
  SdyAnalyzer *self = SDY_ANALYZER(object);

  g_cancellable_cancel(self->running);
  g_clear_object(&self->running);
  sdy_set_pond(&self->pond, NULL);
  g_free(self->locked);
  clear_analysis(&self->analysis);
  G_OBJECT_CLASS(sdy_analyzer_parent_class)->finalize(object);
}

static void
sdy_analyzer_class_init(SdyAnalyzerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_analyzer_finalize;
  changed_signal = g_signal_new("changed", SDY_TYPE_ANALYZER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
sdy_analyzer_init(SdyAnalyzer *self)
{
  self->analysis = empty_analysis(SDY_ANALYSIS_DONE, SDY_VERDICT_UNFINISHED);
}

SdyAnalyzer *
sdy_analyzer_new(guint64 budget)
{
  SdyAnalyzer *self = g_object_new(SDY_TYPE_ANALYZER, NULL);

  self->first_budget = budget;
  return self;
}

void
sdy_analyzer_set_pond(SdyAnalyzer *self, const SdyPond *pond)
{
  sdy_analyzer_set_locked_pond(self, pond, NULL);
}

void
sdy_analyzer_set_locked_pond(SdyAnalyzer *self, const SdyPond *pond, const char *locked)
{
  /* Locks matter only while squares are unpainted. */
  if (sdy_pond_count_unpainted(pond) == 0)
    locked = NULL;
  if (self->pond != NULL && sdy_pond_equal(self->pond, pond) &&
      g_strcmp0(self->locked, locked) == 0)
    return;

  g_cancellable_cancel(self->running);
  sdy_set_pond(&self->pond, pond);
  g_free(self->locked);
  self->locked = g_strdup(locked);
  self->budget = self->first_budget;
  clear_analysis(&self->analysis);
  self->analysis = sdy_pond_is_finished(pond)
                       ? empty_analysis(SDY_ANALYSIS_SOLVING, SDY_VERDICT_UNKNOWN)
                       : empty_analysis(SDY_ANALYSIS_DONE, SDY_VERDICT_UNFINISHED);
  advance(self);
  g_signal_emit(self, changed_signal, 0);
}

const SdyAnalysis *
sdy_analyzer_get_analysis(SdyAnalyzer *self)
{
  return &self->analysis;
}

gboolean
sdy_analyzer_can_keep_looking(SdyAnalyzer *self)
{
  const SdyAnalysis *analysis = &self->analysis;

  return analysis->stage == SDY_ANALYSIS_DONE && analysis->verdict != SDY_VERDICT_UNFINISHED &&
         !analysis->exact && analysis->solutions->len < SDY_ANALYSIS_CAP;
}

void
sdy_analyzer_keep_looking(SdyAnalyzer *self)
{
  if (!sdy_analyzer_can_keep_looking(self))
    return;

  g_cancellable_cancel(self->running);
  self->budget = CLAMP(self->budget, 1, SDY_BUDGET_UNLIMITED / 10) * 10;
  self->analysis.stage =
      self->analysis.verdict == SDY_VERDICT_UNKNOWN ? SDY_ANALYSIS_SOLVING : SDY_ANALYSIS_DETAILING;
  advance(self);
  g_signal_emit(self, changed_signal, 0);
}
