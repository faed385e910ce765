#include "sdy-daily.h"

#include "sdy-job.h"
#include "sdy-result.h"

typedef struct {
  GDate date;
  int ducks;
  SdyPond *pond;
} Request;

typedef struct {
  SdyDaily *daily;
  GDate date;
  int ducks;
  SdyJob *job;
  SdyLevel *level; /* NULL while it is being made */
} Day;

struct _SdyDaily {
  GObject parent_instance;
  SdyProgress *progress;
  GPtrArray *days;
};

G_DEFINE_FINAL_TYPE(SdyDaily, sdy_daily, G_TYPE_OBJECT)

static void
day_free(gpointer data)
{
  Day *day = data;

  sdy_job_cancel(&day->job);
  g_clear_object(&day->level);
  g_free(day);
}

static void
request_free(gpointer data)
{
  sdy_set_pond(&((Request *) data)->pond, NULL);
  g_free(data);
}

static void
make_pond(gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->pond = sdy_day_dup_pond(&request->date, request->ducks, cancellable);
}

static void
on_pond_made(gpointer owner, gpointer request)
{
  Day *day = owner;
  g_autofree char *name = sdy_say_day(&day->date);

  day->level = sdy_level_new(name, ((Request *) request)->pond, FALSE, NULL);
  g_signal_emit_by_name(day->daily, "made");
}

SdyLevel *
sdy_daily_ask(SdyDaily *self, const GDate *date, int ducks)
{
  SdyLevel *kept = sdy_progress_get_daily(self->progress, date, ducks);

  if (kept != NULL)
    return kept;
  for (guint i = 0; i < self->days->len; i++) {
    const Day *day = self->days->pdata[i];

    if (day->ducks == ducks && g_date_compare(&day->date, date) == 0)
      return day->level;
  }

  static const SdyJobKind kind = { make_pond, on_pond_made, request_free };
  Day *day = g_memdup2(&(Day){ self, *date, ducks }, sizeof(Day));

  g_ptr_array_add(self->days, day);
  sdy_job_start(&day->job, &kind, day, g_memdup2(&(Request){ *date, ducks }, sizeof(Request)));
  return NULL;
}

void
sdy_daily_open(SdyDaily *self, SdyLevel *level, const GDate *date, const GDate *today)
{
  sdy_progress_keep_loose(self->progress, level,
                          &(SdyPondDay){ *date, g_date_compare(date, today) < 0 });
}

static void
sdy_daily_finalize(GObject *object)
{
  SdyDaily *self = SDY_DAILY(object);

  g_ptr_array_unref(self->days);
  g_object_unref(self->progress);
  G_OBJECT_CLASS(sdy_daily_parent_class)->finalize(object);
}

static void
sdy_daily_class_init(SdyDailyClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_daily_finalize;
  g_signal_new("made", SDY_TYPE_DAILY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sdy_daily_init(SdyDaily *self)
{
  self->days = g_ptr_array_new_with_free_func(day_free);
}

SdyDaily *
sdy_daily_new(SdyProgress *progress)
{
  SdyDaily *self = g_object_new(SDY_TYPE_DAILY, NULL);

  self->progress = g_object_ref(progress);
  return self;
}
