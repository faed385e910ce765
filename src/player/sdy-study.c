#include "sdy-study.h"

struct _SdyStudy {
  GObject parent_instance;
  const SdyLesson *lesson;
  GSettings *settings;
  guint32 seed; /* of the next drill to be made */
  GCancellable *cancellable;
  SdyShownStep *example;
  SdyDrill *drill;
  SdyDrill *next_drill;
  gboolean making;
  gboolean counts; /* no wrong move has been made in the drill, and no answer shown */
  gboolean judging;
  SdyDrillMove move;
  SdyDrillJudgement *judgement;
};

G_DEFINE_FINAL_TYPE(SdyStudy, sdy_study, G_TYPE_OBJECT)

/* All that the other thread needs. */
typedef struct {
  const SdyLesson *lesson;
  guint32 seed;
  SdyDrill *drill; /* to judge `move` in, or NULL */
  SdyDrillMove move;
} Request;

static char *
dup_key(const SdyLesson *lesson)
{
  return g_strdup_printf("%s/%d", sdy_technique_get_keyword(lesson->technique), lesson->ducks);
}

guint
sdy_count_drills_passed(GSettings *settings, const SdyLesson *lesson)
{
  g_autoptr(GVariant) counts = g_settings_get_value(settings, "drills");
  g_autofree char *key = dup_key(lesson);
  guint count = 0;

  g_variant_lookup(counts, key, "u", &count);
  return count;
}

static void
count_pass(SdyStudy *self)
{
  g_autoptr(GVariant) old = g_settings_get_value(self->settings, "drills");
  g_autoptr(GVariantDict) counts = g_variant_dict_new(old);
  g_autofree char *key = dup_key(self->lesson);

  g_variant_dict_insert(counts, key, "u",
                        sdy_count_drills_passed(self->settings, self->lesson) + 1);
  g_settings_set_value(self->settings, "drills", g_variant_dict_end(counts));
}

static void
request_free(gpointer request)
{
  g_clear_pointer(&((Request *) request)->drill, sdy_drill_unref);
  g_free(request);
}

/* The task holds no reference to the study, which cancels it before it goes. */
static void
start(SdyStudy *self, Request request, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, done, self);

  g_task_set_task_data(task, g_memdup2(&request, sizeof request), request_free);
  g_task_run_in_thread(task, work);
}

static void
make_example(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer(task,
                        sdy_lesson_make_example(((const Request *) data)->lesson, cancellable),
                        (GDestroyNotify) sdy_shown_step_free);
}

static void
on_example_made(GObject *source, GAsyncResult *result, gpointer self)
{
  SdyShownStep *example = g_task_propagate_pointer(G_TASK(result), NULL);

  if (example == NULL)
    return;
  SDY_STUDY(self)->example = example;
  g_signal_emit_by_name(self, "changed");
}

static void
make_drill(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  g_task_return_pointer(
      task,
      sdy_drill_new(request->lesson->technique, request->lesson->ducks, request->seed, cancellable),
      (GDestroyNotify) sdy_drill_unref);
}

static void
on_drill_made(GObject *source, GAsyncResult *result, gpointer data)
{
  SdyDrill *drill = g_task_propagate_pointer(G_TASK(result), NULL);
  SdyStudy *self = data;

  if (drill == NULL)
    return;
  self->making = FALSE;
  self->next_drill = drill;
  if (self->drill == NULL)
    sdy_study_next_drill(self);
}

static void
make_ahead(SdyStudy *self)
{
  if (!self->making)
    start(self, (Request){ self->lesson, self->seed++ }, make_drill, on_drill_made);
  self->making = TRUE;
}

void
sdy_study_next_drill(SdyStudy *self)
{
  /* A listener may still be showing these. */
  g_autoptr(SdyDrill) old = self->drill;
  g_autoptr(SdyDrillJudgement) old_judgement = g_steal_pointer(&self->judgement);

  self->drill = g_steal_pointer(&self->next_drill);
  self->counts = TRUE;
  make_ahead(self);
  g_signal_emit_by_name(self, "changed");
}

static void
judge(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  g_task_return_pointer(
      task, sdy_drill_judge(request->drill, request->move.square, request->move.mark, cancellable),
      (GDestroyNotify) sdy_drill_judgement_free);
}

static void
on_judged(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(SdyDrillJudgement) judgement = g_task_propagate_pointer(G_TASK(result), NULL);
  const Request *request = g_task_get_task_data(G_TASK(result));
  SdyStudy *self = data;

  if (judgement == NULL)
    return;
  self->judging = FALSE;
  if (request->drill != self->drill)
    return;
  if (judgement->verdict == SDY_DRILL_RIGHT && self->counts)
    count_pass(self);
  self->counts &= judgement->verdict == SDY_DRILL_SETTLED;

  g_autoptr(SdyDrillJudgement) old = self->judgement;
  self->judgement = g_steal_pointer(&judgement);
  self->move = request->move;
  g_signal_emit_by_name(self, "changed");
}

void
sdy_study_answer(SdyStudy *self, SdyDrillMove move)
{
  if (self->drill == NULL || self->judging ||
      (self->judgement != NULL && self->judgement->verdict == SDY_DRILL_RIGHT))
    return;
  self->judging = TRUE;
  start(self, (Request){ .drill = sdy_drill_ref(self->drill), .move = move }, judge, on_judged);
}

void
sdy_study_give_up(SdyStudy *self)
{
  self->counts = FALSE;
}

const SdyShownStep *
sdy_study_get_example(SdyStudy *self)
{
  return self->example;
}

const SdyDrill *
sdy_study_get_drill(SdyStudy *self)
{
  return self->drill;
}

const SdyDrillJudgement *
sdy_study_get_judgement(SdyStudy *self, SdyDrillMove *move)
{
  if (move != NULL)
    *move = self->move;
  return self->judgement;
}

SdyStudy *
sdy_study_new(const SdyLesson *lesson, GSettings *settings, guint32 seed)
{
  SdyStudy *self = g_object_new(SDY_TYPE_STUDY, NULL);

  self->lesson = lesson;
  self->settings = g_object_ref(settings);
  self->seed = seed;
  start(self, (Request){ lesson }, make_example, on_example_made);
  make_ahead(self);
  return self;
}

static void
sdy_study_finalize(GObject *object)
{
  SdyStudy *self = SDY_STUDY(object);

  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
  g_clear_pointer(&self->example, sdy_shown_step_free);
  g_clear_pointer(&self->drill, sdy_drill_unref);
  g_clear_pointer(&self->next_drill, sdy_drill_unref);
  g_clear_pointer(&self->judgement, sdy_drill_judgement_free);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(sdy_study_parent_class)->finalize(object);
}

static void
sdy_study_class_init(SdyStudyClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_study_finalize;
  g_signal_new("changed", SDY_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sdy_study_init(SdyStudy *self)
{
  self->cancellable = g_cancellable_new();
}
