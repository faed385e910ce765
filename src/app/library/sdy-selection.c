#include "sdy-selection.h"

#include "sdy-ui.h"

struct _SdySelection {
  GObject parent_instance;
  SdyPack *pack;
  GListModel *shown;
  GHashTable *ticked; /* a set of levels, which it holds */
  SdyLevel *anchor;
};

G_DEFINE_FINAL_TYPE(SdySelection, sdy_selection, G_TYPE_OBJECT)

static void
emit_changed(SdySelection *self)
{
  g_signal_emit_by_name(self, "changed");
}

static void
forget(SdySelection *self)
{
  if (self->shown != NULL)
    g_signal_handlers_disconnect_by_data(self->shown, self);
  g_clear_object(&self->shown);
  g_clear_object(&self->pack);
  g_clear_object(&self->anchor);
  g_hash_table_remove_all(self->ticked);
}

void
sdy_selection_start(SdySelection *self, SdyPack *pack, GListModel *shown)
{
  if (self->pack == pack)
    return;

  forget(self);
  self->pack = g_object_ref(pack);
  self->shown = g_object_ref(shown);
  g_signal_connect_swapped(shown, "items-changed", G_CALLBACK(emit_changed), self);
  emit_changed(self);
}

void
sdy_selection_stop(SdySelection *self)
{
  if (self->pack == NULL)
    return;

  forget(self);
  emit_changed(self);
}

SdyPack *
sdy_selection_get_pack(SdySelection *self)
{
  return self->pack;
}

gboolean
sdy_selection_has(SdySelection *self, SdyLevel *level)
{
  return g_hash_table_contains(self->ticked, level);
}

void
sdy_selection_toggle(SdySelection *self, SdyLevel *level)
{
  g_set_object(&self->anchor, level);
  if (!g_hash_table_remove(self->ticked, level))
    g_hash_table_add(self->ticked, g_object_ref(level));
  emit_changed(self);
}

guint
sdy_selection_get_n_shown(SdySelection *self)
{
  return self->shown != NULL ? g_list_model_get_n_items(self->shown) : 0;
}

/* `otherwise` is for a level that is not shown. */
static guint
find_shown(SdySelection *self, SdyLevel *wanted, guint otherwise)
{
  for (guint i = 0; i < sdy_selection_get_n_shown(self); i++) {
    g_autoptr(SdyLevel) level = g_list_model_get_item(self->shown, i);

    if (level == wanted)
      return i;
  }
  return otherwise;
}

static void
tick_range(SdySelection *self, guint first, guint end)
{
  for (guint i = first; i < MIN(end, sdy_selection_get_n_shown(self)); i++)
    g_hash_table_add(self->ticked, g_list_model_get_item(self->shown, i));
  emit_changed(self);
}

void
sdy_selection_extend(SdySelection *self, SdyLevel *level)
{
  const guint to = find_shown(self, level, 0);
  const guint from = find_shown(self, self->anchor, to);

  g_set_object(&self->anchor, level);
  tick_range(self, MIN(from, to), MAX(from, to) + 1);
}

void
sdy_selection_set_all(SdySelection *self, gboolean ticked)
{
  g_hash_table_remove_all(self->ticked);
  tick_range(self, 0, ticked ? G_MAXUINT : 0);
}

SdyPack *
sdy_selection_dup_levels(SdySelection *self)
{
  SdyPack *levels = sdy_pack_new(self->pack != NULL ? sdy_pack_get_title(self->pack) : NULL);

  for (guint i = 0; i < sdy_selection_get_n_shown(self); i++) {
    g_autoptr(SdyLevel) level = g_list_model_get_item(self->shown, i);

    if (sdy_selection_has(self, level))
      sdy_pack_append(levels, level);
  }
  return levels;
}

static void
sdy_selection_finalize(GObject *object)
{
  forget(SDY_SELECTION(object));
  g_hash_table_unref(SDY_SELECTION(object)->ticked);
  G_OBJECT_CLASS(sdy_selection_parent_class)->finalize(object);
}

static void
sdy_selection_class_init(SdySelectionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = sdy_selection_finalize;
  sdy_add_plain_signals(SDY_TYPE_SELECTION, "changed");
}

static void
sdy_selection_init(SdySelection *self)
{
  self->ticked = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
}
