#include "sdy-daily.h"

#include "sdy-result.h"

typedef struct {
  SdyDaily *daily;
  GDate date;
  int ducks;
  SdyLevel *level; /* NULL while it is being made */
} Day;

struct _SdyDaily {
  GObject parent_instance;
  SdyProgress *progress;
  GPtrArray *days;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE(SdyDaily, sdy_daily, G_TYPE_OBJECT)

SdyRecipe
sdy_daily_get_recipe(const GDate *date, int ducks)
{
  /* From Monday to Sunday. Like the seeds, this must never change. */
  static const struct {
    int size;
    SdyDifficulty difficulty;
  } two_ducks[] = {
    { 9, SDY_DIFFICULTY_EASY },    { 9, SDY_DIFFICULTY_MEDIUM }, { 10, SDY_DIFFICULTY_MEDIUM },
    { 9, SDY_DIFFICULTY_HARD },    { 10, SDY_DIFFICULTY_HARD },  { 11, SDY_DIFFICULTY_HARD },
    { 10, SDY_DIFFICULTY_EXPERT },
  };
  const int weekday = g_date_get_weekday(date) - G_DATE_MONDAY;
  const SdyRecipe one_duck = sdy_recipe_for_day(date);

  if (ducks == 1)
    return one_duck;
  return (SdyRecipe){ two_ducks[weekday].size, 2, two_ducks[weekday].difficulty, one_duck.seed };
}

static void
day_free(gpointer data)
{
  g_clear_object(&((Day *) data)->level);
  g_free(data);
}

static void
make_pond(GTask *task, gpointer source, gpointer recipe, GCancellable *cancellable)
{
  g_task_return_pointer(task, sdy_generate(recipe, cancellable), (GDestroyNotify) sdy_pond_unref);
}

static void
on_pond_made(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(SdyPond) pond = g_task_propagate_pointer(G_TASK(result), NULL);
  Day *day = data;

  if (pond == NULL)
    return; /* cancelled, and the day may be gone */

  g_autofree char *name = sdy_say_day(&day->date);
  day->level = sdy_level_new(name, pond, FALSE, NULL);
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

  const SdyRecipe recipe = sdy_daily_get_recipe(date, ducks);
  Day *day = g_memdup2(&(Day){ self, *date, ducks }, sizeof(Day));
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_pond_made, day);

  g_ptr_array_add(self->days, day);
  g_task_set_task_data(task, g_memdup2(&recipe, sizeof recipe), g_free);
  g_task_run_in_thread(task, make_pond);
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

  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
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
  self->cancellable = g_cancellable_new();
}

SdyDaily *
sdy_daily_new(SdyProgress *progress)
{
  SdyDaily *self = g_object_new(SDY_TYPE_DAILY, NULL);

  self->progress = g_object_ref(progress);
  return self;
}
