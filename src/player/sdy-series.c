#include "sdy-series.h"

#include "sdy-job.h"
#include "sdy-practice.h"
#include "sdy-swim.h"
#include "sdy-technique-words.h"

#include <glib/gi18n.h>

/* Which pond of the series. Practice has no depths, and stays at 1. */
typedef struct {
  int depth;
  guint32 seed;
} Stage;

typedef struct {
  Stage stage;
  SdyPracticeRecipe practice; /* its size is 0 in a swim */
  SdyPond *pond;
} Request;

/* A pond that is made ahead of time. */
typedef struct {
  Stage stage;
  SdyJob *making;
  SdyLevel *level; /* NULL while it is being made */
} Stock;

struct _SdySeries {
  GObject parent_instance;
  SdyProgress *progress;
  GSettings *settings; /* only in a swim */
  SdyPracticeRecipe practice;
  Stage stage;
  GPtrArray *stock;
};

G_DEFINE_FINAL_TYPE(SdySeries, sdy_series, G_TYPE_OBJECT)

static Stock *
find_stock(SdySeries *self, Stage stage)
{
  for (guint i = 0; i < self->stock->len; i++) {
    Stock *stock = self->stock->pdata[i];

    if (stock->stage.depth == stage.depth && stock->stage.seed == stage.seed)
      return stock;
  }
  return NULL;
}

/* If the generator runs out of budget, it tries a seed that no other stage uses. */
static void
make_pond(gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  SdyPracticeRecipe practice = request->practice;
  SdyPond *pond = NULL;

  for (guint64 seed = request->stage.seed; pond == NULL && !g_cancellable_is_cancelled(cancellable);
       seed += G_GUINT64_CONSTANT(1) << 32) {
    const SdyRecipe recipe = sdy_swim_get_recipe(request->stage.depth, seed);

    practice.seed = seed;
    pond = practice.size > 0 ? sdy_generate_practice(&practice, cancellable)
                             : sdy_generate(&recipe, cancellable);
  }
  request->pond = pond;
}

static void
request_free(gpointer data)
{
  g_clear_pointer(&((Request *) data)->pond, sdy_pond_unref);
  g_free(data);
}

static char *
say_name(SdySeries *self, Stage stage)
{
  if (self->settings != NULL)
    /* Translators: the name of a pond. %d tells how hard it is, from 1 to 16. */
    return g_strdup_printf(_("Endless Swim, Depth %d"), stage.depth);
  /* Translators: the name of a pond. %s is the name of a technique. */
  return g_strdup_printf(_("Practice: %s"), sdy_say_technique(self->practice.technique));
}

static void
on_pond_made(gpointer self, gpointer data)
{
  const Request *request = data;
  Stock *stock = find_stock(self, request->stage);
  g_autofree char *name = say_name(self, request->stage);
  g_autoptr(SdyLevel) level = sdy_level_new(name, request->pond, FALSE, NULL);
  const char *comment =
      request->practice.size > 0
          ? sdy_say_lesson(request->practice.technique)
          : _("Solve it quickly with no help to swim deeper. After help, the next pond is gentler.");
  stock->level = sdy_level_with_details(level, &(SdyLevelDetails){ .comment = comment });
  g_signal_emit_by_name(self, "made");
}

static SdyLevel *
ask_for(SdySeries *self, Stage stage)
{
  static const SdyJobKind kind = { make_pond, on_pond_made, request_free };
  Stock *stock = find_stock(self, stage);

  if (stock == NULL) {
    stock = g_memdup2(&(Stock){ stage }, sizeof(Stock));
    g_ptr_array_add(self->stock, stock);
    sdy_job_start(&stock->making, &kind, self,
                  g_memdup2(&(Request){ stage, self->practice }, sizeof(Request)));
  }
  return stock->level;
}

static void
move_on(SdySeries *self, int depth)
{
  self->stage = (Stage){ depth, self->stage.seed + 1 };
  for (guint i = self->stock->len; i-- > 0;) {
    if (((Stock *) self->stock->pdata[i])->stage.seed != self->stage.seed)
      g_ptr_array_remove_index(self->stock, i);
  }
  if (self->settings != NULL)
    g_settings_set(self->settings, "swim", "(iu)", self->stage.depth, self->stage.seed);
}

/* The key may have been reset, or never set. Each player's swim starts from a seed of its own. */
static void
read_stage(SdySeries *self)
{
  g_settings_get(self->settings, "swim", "(iu)", &self->stage.depth, &self->stage.seed);
  self->stage.depth = CLAMP(self->stage.depth, 1, SDY_DEEPEST_SWIM);
  if (self->stage.seed == 0) {
    self->stage.seed = g_random_int() / 2;
    move_on(self, self->stage.depth);
  }
}

SdyLevel *
sdy_series_ask(SdySeries *self)
{
  if (self->settings != NULL)
    read_stage(self);

  SdyLevel *level = ask_for(self, self->stage);
  while (level != NULL && (sdy_progress_get_solve(self->progress, level) != NULL ||
                           sdy_progress_was_shown(self->progress, level))) {
    move_on(self, self->stage.depth);
    level = ask_for(self, self->stage);
  }

  const int reach = self->settings != NULL;
  for (int depth = MAX(self->stage.depth - reach, 1);
       level != NULL && depth <= MIN(self->stage.depth + reach, SDY_DEEPEST_SWIM); depth++)
    ask_for(self, (Stage){ depth, self->stage.seed + 1 });
  return level;
}

const char *
sdy_series_go_on(SdySeries *self, const SdyResult *result)
{
  const int before = self->stage.depth;

  move_on(self, self->settings != NULL ? sdy_swim_get_next_depth(before, result) : before);
  if (self->stage.depth == before)
    return NULL;
  return self->stage.depth > before ? _("The next pond is deeper.")
                                    : _("The next pond is gentler.");
}

static void
stock_free(gpointer data)
{
  Stock *stock = data;

  sdy_job_cancel(&stock->making);
  g_clear_object(&stock->level);
  g_free(stock);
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
  self->stage = (Stage){ 1, g_random_int() };
  return self;
}

static void
sdy_series_finalize(GObject *object)
{
  SdySeries *self = SDY_SERIES(object);

  g_ptr_array_unref(self->stock);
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
  self->stock = g_ptr_array_new_with_free_func(stock_free);
}
