#include "sdy-study.h"

#include "sdy-job.h"

struct _SdyStudy {
  GObject parent_instance;
  const SdyLesson *lesson;
  GSettings *settings;
  guint32 seed; /* of the next drill to be made */
  SdyJob *making_example;
  SdyJob *making_drill;
  SdyJob *judging;
  SdyShownStep *example;
  SdyDrill *drill;
  SdyDrill *next_drill;
  gboolean counts; /* no wrong move has been made in the drill, and no answer shown */
  SdyDrillMove move;
  SdyDrillJudgement *judgement;
};

G_DEFINE_FINAL_TYPE(SdyStudy, sdy_study, G_TYPE_OBJECT)

/* What one of the three jobs is asked, and its answer. */
typedef struct {
  const SdyLesson *lesson;
  guint32 seed;
  SdyDrill *drill; /* the one that was made, or the one to judge `move` in */
  SdyDrillMove move;
  SdyShownStep *example;
  SdyDrillJudgement *judgement;
} Request;

static char *
dup_key(const SdyLesson *lesson)
{
  return g_strdup_printf("%s/%d", sdy_technique_get_keyword(lesson->technique), lesson->ducks);
}

guint
sdy_count_passes(GSettings *settings, const char *key)
{
  g_autoptr(GVariant) counts = g_settings_get_value(settings, "drills");
  guint count = 0;

  g_variant_lookup(counts, key, "u", &count);
  return count;
}

void
sdy_add_pass(GSettings *settings, const char *key)
{
  g_autoptr(GVariant) old = g_settings_get_value(settings, "drills");
  g_autoptr(GVariantDict) counts = g_variant_dict_new(old);

  g_variant_dict_insert(counts, key, "u", sdy_count_passes(settings, key) + 1);
  g_settings_set_value(settings, "drills", g_variant_dict_end(counts));
}

guint
sdy_count_drills_passed(GSettings *settings, const SdyLesson *lesson)
{
  g_autofree char *key = dup_key(lesson);

  return sdy_count_passes(settings, key);
}

static void
count_pass(SdyStudy *self)
{
  g_autofree char *key = dup_key(self->lesson);

  sdy_add_pass(self->settings, key);
}

static void
request_free(gpointer data)
{
  Request *request = data;

  g_clear_pointer(&request->drill, sdy_drill_unref);
  g_clear_pointer(&request->example, sdy_shown_step_free);
  g_clear_pointer(&request->judgement, sdy_drill_judgement_free);
  g_free(request);
}

static void
start(SdyStudy *self, SdyJob **slot, const SdyJobKind *kind, Request request)
{
  sdy_job_start(slot, kind, self, g_memdup2(&request, sizeof request));
}

static void
make_example(gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->example = sdy_lesson_make_example(request->lesson, cancellable);
}

static void
on_example_made(gpointer self, gpointer request)
{
  SDY_STUDY(self)->example = g_steal_pointer(&((Request *) request)->example);
  g_signal_emit_by_name(self, "changed");
}

static void
make_drill(gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->drill =
      sdy_drill_new(request->lesson->technique, request->lesson->ducks, request->seed, cancellable);
}

static void
on_drill_made(gpointer owner, gpointer request)
{
  SdyStudy *self = owner;

  self->next_drill = g_steal_pointer(&((Request *) request)->drill);
  if (self->drill == NULL && self->next_drill != NULL)
    sdy_study_next_drill(self);
}

static void
make_ahead(SdyStudy *self)
{
  static const SdyJobKind kind = { make_drill, on_drill_made, request_free };

  if (self->making_drill == NULL)
    start(self, &self->making_drill, &kind, (Request){ self->lesson, self->seed++ });
}

void
sdy_study_next_drill(SdyStudy *self)
{
  /* A listener may still be showing these. */
  g_autoptr(SdyDrill) old = self->drill;
  g_autoptr(SdyDrillJudgement) old_judgement = g_steal_pointer(&self->judgement);

  self->drill = g_steal_pointer(&self->next_drill);
  self->counts = TRUE;
  sdy_job_cancel(&self->judging);
  make_ahead(self);
  g_signal_emit_by_name(self, "changed");
}

static void
judge(gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->judgement =
      sdy_drill_judge(request->drill, request->move.square, request->move.mark, cancellable);
}

static void
on_judged(gpointer owner, gpointer data)
{
  SdyStudy *self = owner;
  Request *request = data;
  g_autoptr(SdyDrillJudgement) judgement = g_steal_pointer(&request->judgement);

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
  static const SdyJobKind kind = { judge, on_judged, request_free };

  if (self->drill == NULL || self->judging != NULL ||
      (self->judgement != NULL && self->judgement->verdict == SDY_DRILL_RIGHT))
    return;
  start(self, &self->judging, &kind,
        (Request){ .drill = sdy_drill_ref(self->drill), .move = move });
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
  static const SdyJobKind kind = { make_example, on_example_made, request_free };
  SdyStudy *self = g_object_new(SDY_TYPE_STUDY, NULL);

  self->lesson = lesson;
  self->settings = g_object_ref(settings);
  self->seed = seed;
  start(self, &self->making_example, &kind, (Request){ lesson });
  make_ahead(self);
  return self;
}

static void
sdy_study_finalize(GObject *object)
{
  SdyStudy *self = SDY_STUDY(object);

  sdy_job_cancel(&self->making_example);
  sdy_job_cancel(&self->making_drill);
  sdy_job_cancel(&self->judging);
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
}
