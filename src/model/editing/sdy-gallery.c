#include "sdy-gallery.h"

enum {
  MOST_FAILURES = 2, /* in a batch; each may take seconds */
  MOST_REPEATS = 6,
};

struct _SdyGallery {
  GObject parent_instance;
  SdyDesign *start;
  SdyOrder order;
  GCancellable *cancellable; /* NULL unless it is searching */
  GPtrArray *met;
  GPtrArray *nearest;
  GPtrArray *failures; /* it owns those that are in `nearest` too */
  GHashTable *offered; /* the symbols of every pond so far */
  int repeats;
};

G_DEFINE_FINAL_TYPE(SdyGallery, sdy_gallery, G_TYPE_OBJECT)

typedef struct {
  SdyOrder order;
  SdyLevel *level; /* which the order points into */
} Request;

static void
request_free(gpointer request)
{
  g_object_unref(((Request *) request)->level);
  g_free(request);
}

static void
fill_order(GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  g_task_return_pointer(task, sdy_fill_order(&((const Request *) request)->order, cancellable),
                        (GDestroyNotify) sdy_candidate_free);
}

static void
ask(SdyGallery *self, GAsyncReadyCallback callback)
{
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, callback, self);

  self->order.seed++;
  g_task_set_task_data(
      task, g_memdup2(&(Request){ self->order, g_object_ref(self->start->level) }, sizeof(Request)),
      request_free);
  g_task_run_in_thread(task, fill_order);
}

/* Takes `candidate`. */
static void
keep(SdyGallery *self, SdyCandidate *candidate)
{
  const gboolean fresh =
      candidate->pond != NULL &&
      g_hash_table_add(self->offered, g_strdup(sdy_pond_get_symbols(candidate->pond)));

  if (candidate->obstacle != SDY_OBSTACLE_NONE) {
    g_ptr_array_add(self->failures, candidate);
    if (fresh)
      g_ptr_array_add(self->nearest, candidate);
  } else if (fresh || self->met->len == 0) {
    g_ptr_array_add(self->met, candidate);
  } else {
    self->repeats++;
    sdy_candidate_free(candidate);
  }
}

/* The task holds no reference to the gallery, which cancels it before it goes. */
static void
on_found(GObject *source, GAsyncResult *result, gpointer data)
{
  SdyCandidate *candidate = g_task_propagate_pointer(G_TASK(result), NULL);
  SdyGallery *self = data;

  if (candidate == NULL)
    return;
  keep(self, candidate);
  if (self->met->len < SDY_GALLERY_BATCH && self->failures->len < MOST_FAILURES + self->met->len &&
      self->repeats < MOST_REPEATS)
    ask(self, on_found);
  else
    g_clear_object(&self->cancellable);
  g_signal_emit_by_name(self, "changed");
}

void
sdy_gallery_stop(SdyGallery *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_signal_emit_by_name(self, "changed");
}

void
sdy_gallery_find_more(SdyGallery *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  self->cancellable = g_cancellable_new();
  g_ptr_array_set_size(self->met, 0);
  g_ptr_array_set_size(self->nearest, 0);
  g_ptr_array_set_size(self->failures, 0);
  self->repeats = 0;
  ask(self, on_found);
  g_signal_emit_by_name(self, "changed");
}

void
sdy_gallery_change_order(SdyGallery *self, const SdyOrder *order)
{
  const guint64 seed = MAX(self->order.seed, order->seed);

  self->order = *order;
  self->order.pond = sdy_design_get_pond(self->start);
  self->order.locked = sdy_level_get_details(self->start->level)->locked;
  self->order.ducks = *sdy_position_get_duck_set(self->start->trial);
  self->order.seed = seed;
  sdy_gallery_find_more(self);
}

SdyGallery *
sdy_gallery_new(const SdyDesign *design, const SdyOrder *order)
{
  SdyGallery *self = g_object_new(SDY_TYPE_GALLERY, NULL);

  self->start = sdy_design_with_trial(design, design->trial);
  sdy_gallery_change_order(self, order);
  return self;
}

gboolean
sdy_gallery_is_searching(SdyGallery *self)
{
  return self->cancellable != NULL;
}

const SdyOrder *
sdy_gallery_get_order(SdyGallery *self)
{
  return &self->order;
}

const GPtrArray *
sdy_gallery_get_candidates(SdyGallery *self)
{
  return self->met->len > 0 ? self->met : self->nearest;
}

const SdyCandidate *
sdy_gallery_get_failure(SdyGallery *self)
{
  return self->met->len == 0 && self->failures->len > 0 ? self->failures->pdata[0] : NULL;
}

const SdyDesign *
sdy_gallery_get_start(SdyGallery *self)
{
  return self->start;
}

gboolean
sdy_gallery_covers(SdyGallery *self, const SdyDesign *design)
{
  const SdyPond *pond = sdy_design_get_pond(design);

  return sdy_position_equal(design->trial, self->start->trial) &&
         g_strcmp0(sdy_level_get_details(design->level)->locked, self->order.locked) == 0 &&
         sdy_pond_get_ducks(pond) == sdy_pond_get_ducks(self->order.pond) &&
         (sdy_pond_equal(pond, self->order.pond) ||
          g_hash_table_contains(self->offered, sdy_pond_get_symbols(pond)));
}

static void
sdy_gallery_finalize(GObject *object)
{
  SdyGallery *self = SDY_GALLERY(object);

  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_ptr_array_unref(self->met);
  g_ptr_array_unref(self->nearest);
  g_ptr_array_unref(self->failures);
  g_hash_table_unref(self->offered);
  sdy_design_free(self->start);
  G_OBJECT_CLASS(sdy_gallery_parent_class)->finalize(object);
}

static void
sdy_gallery_class_init(SdyGalleryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_gallery_finalize;
  g_signal_new("changed", SDY_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sdy_gallery_init(SdyGallery *self)
{
  self->met = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_candidate_free);
  self->nearest = g_ptr_array_new();
  self->failures = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_candidate_free);
  self->offered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
