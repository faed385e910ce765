#include "sdy-daily.h"

#include <glib/gi18n.h>

struct _SdyDaily {
  GObject parent_instance;
  SdyProgress *progress;
  GDate day;
  SdyLevel *level;
  GCancellable *cancellable;
  guint idle;
};

G_DEFINE_FINAL_TYPE(SdyDaily, sdy_daily, G_TYPE_OBJECT)

static void
make_pond(GTask *task, gpointer source, gpointer recipe, GCancellable *cancellable)
{
  g_task_return_pointer(task, sdy_generate(recipe, cancellable), (GDestroyNotify) sdy_pond_unref);
}

static void
on_pond_made(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(SdyPond) pond = g_task_propagate_pointer(G_TASK(result), NULL);
  SdyDaily *self = data;

  if (pond == NULL)
    return; /* cancelled, and the object may be gone */

  g_autoptr(GDateTime) noon =
      g_date_time_new_local(g_date_get_year(&self->day), g_date_get_month(&self->day),
                            g_date_get_day(&self->day), 12, 0, 0);
  /* Translators: the name of a day's pond, as a format for g_date_time_format. */
  /* xgettext:no-c-format */
  g_autofree char *name = g_date_time_format(noon, _("%A, %-d %B"));
  self->level = sdy_level_new(name, pond, FALSE, NULL);
  g_signal_emit_by_name(self, "ready");
}

static void
start_making(gpointer data)
{
  SdyDaily *self = data;
  const SdyRecipe recipe = sdy_recipe_for_day(&self->day);
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_pond_made, self);

  self->idle = 0;
  g_task_set_task_data(task, g_memdup2(&recipe, sizeof recipe), g_free);
  g_task_run_in_thread(task, make_pond);
}

static void
forget(SdyDaily *self)
{
  g_clear_handle_id(&self->idle, g_source_remove);
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_object(&self->level);
}

void
sdy_daily_turn_to_today(SdyDaily *self)
{
  GDate today;

  g_date_clear(&today, 1);
  g_date_set_time_t(&today, time(NULL));
  if (g_date_valid(&self->day) && g_date_compare(&self->day, &today) == 0)
    return;

  forget(self);
  self->day = today;
  if (g_set_object(&self->level, sdy_progress_get_daily(self->progress, &today)))
    return;

  self->cancellable = g_cancellable_new();
  self->idle = g_idle_add_once(start_making, self); /* after the first frame */
}

const GDate *
sdy_daily_get_day(SdyDaily *self)
{
  return &self->day;
}

SdyLevel *
sdy_daily_get_level(SdyDaily *self)
{
  return self->level;
}

static void
sdy_daily_finalize(GObject *object)
{
  forget(SDY_DAILY(object));
  g_object_unref(SDY_DAILY(object)->progress);
  G_OBJECT_CLASS(sdy_daily_parent_class)->finalize(object);
}

static void
sdy_daily_class_init(SdyDailyClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_daily_finalize;
  g_signal_new("ready", SDY_TYPE_DAILY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sdy_daily_init(SdyDaily *self)
{
  g_date_clear(&self->day, 1);
}

SdyDaily *
sdy_daily_new(SdyProgress *progress)
{
  SdyDaily *self = g_object_new(SDY_TYPE_DAILY, NULL);

  self->progress = g_object_ref(progress);
  return self;
}
