#include "sdy-library-history.h"

#define NOT_LISTED G_MAXUINT

/* How to take back one change. Applying it turns it into its own opposite. */
typedef struct {
  guint group;
  guint position;
  /* For a level, whose references it holds; either may be empty: */
  SdyPlace from;
  SdyPlace to;
  /* For a pack, which the library keeps alive: */
  SdyPack *pack;
  char *title;
} Change;

struct _SdyLibraryHistory {
  GObject parent_instance;
  SdyLibrary *library;
  GPtrArray *done; /* Change, the latest last */
  GPtrArray *undone;
  guint group;
  guint open_groups; /* one inside the other */
  gboolean applying;
};

G_DEFINE_FINAL_TYPE(SdyLibraryHistory, sdy_library_history, G_TYPE_OBJECT)

static void
change_free(gpointer data)
{
  Change *change = data;

  g_clear_object(&change->from.level);
  g_clear_object(&change->to.level);
  g_free(change->title);
  g_free(change);
}

static gboolean
apply_to_pack(SdyLibrary *library, Change *change)
{
  g_autofree char *title = change->title;
  const guint position = change->position;

  change->title = g_strdup(sdy_pack_get_title(change->pack));
  if (!sdy_library_has_user_pack(library, change->pack, &change->position))
    change->position = NOT_LISTED;

  if (position == NOT_LISTED) {
    sdy_library_delete_pack(library, change->pack);
    return change->position != NOT_LISTED;
  }
  sdy_library_restore_pack(library, change->pack);
  sdy_library_rename_pack(library, change->pack, title);
  if (position != change->position)
    sdy_library_reorder_pack(library, change->pack, position);
  return position != change->position ||
         !g_str_equal(change->title, sdy_pack_get_title(change->pack));
}

static SdyLevel *
replace_level(SdyPlace place, guint position, SdyLevel *level)
{
  g_autofree char *name = sdy_pack_dup_free_name(place.pack, level, place.level);
  g_autoptr(SdyLevel) named = g_str_equal(name, sdy_level_get_name(level))
                                  ? g_object_ref(level)
                                  : sdy_level_with_name(level, name);

  sdy_pack_replace(place.pack, position, named);
  return named;
}

static gboolean
apply_to_level(SdyLibrary *library, Change *change)
{
  const SdyPlace from = change->from;
  SdyPlace to = change->to;
  guint old_position = 0;
  SdyLevel *put = NULL;

  if ((from.pack != NULL && !sdy_pack_find(from.pack, from.level, &old_position)) ||
      (to.pack != NULL && !sdy_library_has_user_pack(library, to.pack, NULL)))
    return FALSE;

  if (to.pack == NULL) {
    sdy_library_delete_level(library, from.pack, from.level);
  } else if (from.pack == NULL) {
    put = sdy_library_insert_level(library, to.pack, change->position, to.level);
  } else {
    put = from.level == to.level ? from.level : replace_level(from, old_position, to.level);
    if (to.pack != from.pack || change->position != old_position)
      put = sdy_library_move_level(library, from.pack, put, to.pack, change->position);
  }
  g_set_object(&to.level, put);
  *change = (Change){ change->group, old_position, .from = to, .to = from };
  return TRUE;
}

static gboolean
apply(SdyLibraryHistory *self, Change *change)
{
  self->applying = TRUE;
  const gboolean applied =
      (change->pack != NULL ? apply_to_pack : apply_to_level)(self->library, change);
  self->applying = FALSE;
  return applied;
}

/* The editor has changed a level. A move goes on with the new version. Any other change is left
 * out of date, since taking it back would cost the edit. */
static void
on_level_replaced(SdyLibraryHistory *self, SdyLevel *old, SdyLevel *level)
{
  GPtrArray *const lists[] = { self->done, self->undone };

  for (gsize list = 0; list < G_N_ELEMENTS(lists) && !self->applying; list++) {
    for (guint i = 0; i < lists[list]->len; i++) {
      Change *change = lists[list]->pdata[i];

      if (change->from.level == old && change->to.level == old) {
        g_set_object(&change->from.level, level);
        g_set_object(&change->to.level, level);
      }
    }
  }
}

static void
record(SdyLibraryHistory *self, const Change *change)
{
  Change *kept = g_memdup2(change, sizeof *change);

  kept->group = self->open_groups > 0 ? self->group : ++self->group;
  g_ptr_array_set_size(self->undone, 0);
  g_ptr_array_add(self->done, kept);
  g_signal_emit_by_name(self, "changed");
}

SdyLevel *
sdy_library_history_put_level(SdyLibraryHistory *self, SdyPlace from, SdyPlace to, guint position)
{
  Change change = { .position = position, .from.pack = from.pack, .to.pack = to.pack };

  g_set_object(&change.from.level, from.level);
  g_set_object(&change.to.level, to.level);
  if (!apply(self, &change)) {
    g_clear_object(&change.from.level);
    g_clear_object(&change.to.level);
    return NULL;
  }
  if (to.pack != NULL) {
    g_signal_handlers_disconnect_by_func(to.pack, on_level_replaced, self);
    g_signal_connect_object(to.pack, "replaced", G_CALLBACK(on_level_replaced), self,
                            G_CONNECT_SWAPPED);
  }
  record(self, &change);
  return change.from.level;
}

SdyLevel *
sdy_library_history_replace_level(SdyLibraryHistory *self, SdyPlace place, SdyLevel *level)
{
  guint position = 0;

  sdy_pack_find(place.pack, place.level, &position);
  return sdy_library_history_put_level(self, place, (SdyPlace){ place.pack, level }, position);
}

/* Once there is other work in a new pack, Undo no longer takes it away. */
static void
on_new_pack_changed(SdyLibraryHistory *self, guint position, guint removed, guint added,
                    SdyPack *pack)
{
  for (guint i = self->done->len; i-- > 0 && !self->applying;) {
    const Change *change = self->done->pdata[i];

    if (change->pack == pack && change->position == NOT_LISTED)
      g_ptr_array_remove_index(self->done, i);
  }
}

void
sdy_library_history_note_new_pack(SdyLibraryHistory *self, SdyPack *pack)
{
  g_signal_connect_object(pack, "items-changed", G_CALLBACK(on_new_pack_changed), self,
                          G_CONNECT_SWAPPED);
  record(self, &(Change){ .position = NOT_LISTED, .pack = pack });
}

static void
change_pack(SdyLibraryHistory *self, SdyPack *pack, const char *title, guint position)
{
  /* The pack may have been removed while a dialog about it was open. */
  if (!sdy_library_has_user_pack(self->library, pack, NULL))
    return;

  Change change = { .position = position, .pack = pack, .title = g_strdup(title) };
  if (apply(self, &change))
    record(self, &change);
  else
    g_free(change.title);
}

void
sdy_library_history_rename_pack(SdyLibraryHistory *self, SdyPack *pack, const char *title)
{
  guint position = 0;

  sdy_library_has_user_pack(self->library, pack, &position);
  change_pack(self, pack, title, position);
}

void
sdy_library_history_reorder_pack(SdyLibraryHistory *self, SdyPack *pack, guint position)
{
  change_pack(self, pack, sdy_pack_get_title(pack), position);
}

void
sdy_library_history_delete_pack(SdyLibraryHistory *self, SdyPack *pack)
{
  change_pack(self, pack, NULL, NOT_LISTED);
}

void
sdy_library_history_begin_group(SdyLibraryHistory *self)
{
  if (self->open_groups++ > 0)
    return;
  self->group++;
  sdy_library_begin_batch(self->library);
}

void
sdy_library_history_end_group(SdyLibraryHistory *self)
{
  if (--self->open_groups == 0)
    sdy_library_end_batch(self->library);
}

/* Applies the last group of `from` that still has an effect, and moves it to `to`. */
static void
apply_last_group(SdyLibraryHistory *self, GPtrArray *from, GPtrArray *to)
{
  guint applied_group = 0;

  sdy_library_begin_batch(self->library);
  while (from->len > 0 &&
         (applied_group == 0 || ((Change *) from->pdata[from->len - 1])->group == applied_group)) {
    Change *change = g_ptr_array_steal_index(from, from->len - 1);

    if (apply(self, change)) {
      applied_group = change->group;
      g_ptr_array_add(to, change);
    } else {
      change_free(change);
    }
  }
  sdy_library_end_batch(self->library);
  g_signal_emit_by_name(self, "changed");
}

void
sdy_library_history_undo(SdyLibraryHistory *self)
{
  apply_last_group(self, self->done, self->undone);
}

void
sdy_library_history_redo(SdyLibraryHistory *self)
{
  apply_last_group(self, self->undone, self->done);
}

static void
sdy_library_history_finalize(GObject *object)
{
  SdyLibraryHistory *self = SDY_LIBRARY_HISTORY(object);

  g_ptr_array_unref(self->done);
  g_ptr_array_unref(self->undone);
  g_object_unref(self->library);
  G_OBJECT_CLASS(sdy_library_history_parent_class)->finalize(object);
}

static void
sdy_library_history_class_init(SdyLibraryHistoryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_library_history_finalize;
  g_signal_new("changed", SDY_TYPE_LIBRARY_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
sdy_library_history_init(SdyLibraryHistory *self)
{
  self->done = g_ptr_array_new_with_free_func(change_free);
  self->undone = g_ptr_array_new_with_free_func(change_free);
}

SdyLibraryHistory *
sdy_library_history_new(SdyLibrary *library)
{
  SdyLibraryHistory *self = g_object_new(SDY_TYPE_LIBRARY_HISTORY, NULL);

  self->library = g_object_ref(library);
  return self;
}
