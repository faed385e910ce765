#include "sdy-series.h"

#include "sdy-practice.h"
#include "sdy-swim.h"
#include "sdy-technique-words.h"

#include <glib/gi18n.h>

/* A place in the series. Practice has no depths, and stays at 1. */
typedef struct {
  int depth;
  guint32 seed;
} Place;

typedef struct {
  Place place;
  SdyPracticeRecipe practice; /* its size is 0 in a swim */
} Order;

typedef struct {
  Place place;
  SdyLevel *level; /* NULL while it is being made */
} Stock;

struct _SdySeries {
  GObject parent_instance;
  SdyProgress *progress;
  GSettings *settings; /* only in a swim */
  SdyPracticeRecipe practice;
  Place place;
  GArray *stock;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE(SdySeries, sdy_series, G_TYPE_OBJECT)

static Stock *
find_stock(SdySeries *self, Place place)
{
  for (guint i = 0; i < self->stock->len; i++) {
    Stock *stock = &g_array_index(self->stock, Stock, i);

    if (stock->place.depth == place.depth && stock->place.seed == place.seed)
      return stock;
  }
  return NULL;
}

/* A seed whose bounded work runs out gives way to one that no other place uses. */
static void
make_pond(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Order *order = data;
  SdyPracticeRecipe practice = order->practice;
  SdyPond *pond = NULL;

  for (guint64 seed = order->place.seed; pond == NULL && !g_cancellable_is_cancelled(cancellable);
       seed += G_GUINT64_CONSTANT(1) << 32) {
    const SdyRecipe recipe = sdy_swim_get_recipe(order->place.depth, seed);

    practice.seed = seed;
    pond = practice.size > 0 ? sdy_generate_practice(&practice, cancellable)
                             : sdy_generate(&recipe, cancellable);
  }
  g_task_return_pointer(task, pond, (GDestroyNotify) sdy_pond_unref);
}

static char *
say_name(SdySeries *self, Place place)
{
  if (self->settings != NULL)
    /* Translators: the name of a pond. %d tells how hard it is, from 1 to 16. */
    return g_strdup_printf(_("Endless Swim, Depth %d"), place.depth);
  /* Translators: the name of a pond. %s is the name of a technique. */
  return g_strdup_printf(_("Practice: %s"), sdy_say_technique(self->practice.technique));
}

/* The task holds no reference to the series, which cancels it before it goes. */
static void
on_pond_made(GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr(SdyPond) pond = g_task_propagate_pointer(G_TASK(result), NULL);
  const Order *order = g_task_get_task_data(G_TASK(result));
  Stock *stock = pond != NULL ? find_stock(self, order->place) : NULL;

  if (stock == NULL || stock->level != NULL)
    return;

  g_autofree char *name = say_name(self, order->place);
  g_autoptr(SdyLevel) level = sdy_level_new(name, pond, FALSE, NULL);
  const char *comment =
      order->practice.size > 0
          ? sdy_say_lesson(order->practice.technique)
          : _("Solve it quickly with no help to swim deeper. After help, the next pond is gentler.");
  stock->level = sdy_level_with_details(level, &(SdyLevelDetails){ .comment = comment });
  g_signal_emit_by_name(self, "made");
}

static SdyLevel *
ask_for(SdySeries *self, Place place)
{
  const Stock *stock = find_stock(self, place);

  if (stock != NULL)
    return stock->level;

  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_pond_made, self);
  g_array_append_vals(self->stock, &(Stock){ place }, 1);
  g_task_set_task_data(task, g_memdup2(&(Order){ place, self->practice }, sizeof(Order)), g_free);
  g_task_run_in_thread(task, make_pond);
  return NULL;
}

static void
move_on(SdySeries *self, int depth)
{
  self->place = (Place){ depth, self->place.seed + 1 };
  for (guint i = self->stock->len; i-- > 0;) {
    if (g_array_index(self->stock, Stock, i).place.seed != self->place.seed)
      g_array_remove_index(self->stock, i);
  }
  if (self->settings != NULL)
    g_settings_set(self->settings, "swim", "(iu)", self->place.depth, self->place.seed);
}

/* The key may have been reset, or never set. Each player's swim starts from a seed of its own. */
static void
read_place(SdySeries *self)
{
  g_settings_get(self->settings, "swim", "(iu)", &self->place.depth, &self->place.seed);
  self->place.depth = CLAMP(self->place.depth, 1, SDY_DEEPEST_SWIM);
  if (self->place.seed == 0) {
    self->place.seed = g_random_int() / 2;
    move_on(self, self->place.depth);
  }
}

SdyLevel *
sdy_series_ask(SdySeries *self)
{
  if (self->settings != NULL)
    read_place(self);

  SdyLevel *level = ask_for(self, self->place);
  while (level != NULL && (sdy_progress_get_solve(self->progress, level) != NULL ||
                           sdy_progress_was_shown(self->progress, level))) {
    move_on(self, self->place.depth);
    level = ask_for(self, self->place);
  }

  const int reach = self->settings != NULL;
  for (int depth = MAX(self->place.depth - reach, 1);
       level != NULL && depth <= MIN(self->place.depth + reach, SDY_DEEPEST_SWIM); depth++)
    ask_for(self, (Place){ depth, self->place.seed + 1 });
  return level;
}

const char *
sdy_series_go_on(SdySeries *self, const SdyResult *result)
{
  const int before = self->place.depth;

  move_on(self, self->settings != NULL ? sdy_swim_get_next_depth(before, result) : before);
  if (self->place.depth == before)
    return NULL;
  return self->place.depth > before ? _("The next pond is deeper.")
                                    : _("The next pond is gentler.");
}

static void
stock_clear(gpointer stock)
{
  g_clear_object(&((Stock *) stock)->level);
}

static SdySeries *
series_new(SdyProgress *progress)
{
  SdySeries *self = g_object_new(SDY_TYPE_SERIES, NULL);

  self->progress = g_object_ref(progress);
  return self;
}

SdySeries *
sdy_series_new_swim(SdyProgress *progress, GSettings *settings)
{
  SdySeries *self = series_new(progress);

  self->settings = g_object_ref(settings);
  return self;
}

SdySeries *
sdy_series_new_practice(SdyProgress *progress, SdyTechnique technique, int ducks)
{
  int smallest, largest;

  if (!sdy_practice_get_sizes(technique, ducks, &smallest, &largest))
    return NULL;

  SdySeries *self = series_new(progress);
  self->practice =
      (SdyPracticeRecipe){ CLAMP(ducks == 1 ? 8 : 10, smallest, largest), ducks, technique };
  self->place = (Place){ 1, g_random_int() };
  return self;
}

static void
sdy_series_finalize(GObject *object)
{
  SdySeries *self = SDY_SERIES(object);

  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
  g_array_unref(self->stock);
  g_clear_object(&self->settings);
  g_object_unref(self->progress);
  G_OBJECT_CLASS(sdy_series_parent_class)->finalize(object);
}

static void
sdy_series_class_init(SdySeriesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_series_finalize;
  g_signal_new("made", SDY_TYPE_SERIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sdy_series_init(SdySeries *self)
{
  self->stock = g_array_new(FALSE, FALSE, sizeof(Stock));
  g_array_set_clear_func(self->stock, stock_clear);
  self->cancellable = g_cancellable_new();
}
