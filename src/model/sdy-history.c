#include "sdy-history.h"

struct SdyHistory {
  GPtrArray *snapshots;
  guint present;
  gpointer pending;
  GEqualFunc equal;
  GDestroyNotify free_snapshot;
};

SdyHistory *
sdy_history_new(gpointer first, GEqualFunc equal, GDestroyNotify free_snapshot)
{
  SdyHistory *history = g_new0(SdyHistory, 1);

  history->snapshots = g_ptr_array_new_with_free_func(free_snapshot);
  history->equal = equal;
  history->free_snapshot = free_snapshot;
  g_ptr_array_add(history->snapshots, first);
  return history;
}

void
sdy_history_free(SdyHistory *history)
{
  sdy_history_cancel(history);
  g_ptr_array_unref(history->snapshots);
  g_free(history);
}

gpointer
sdy_history_get(const SdyHistory *history)
{
  return history->pending != NULL ? history->pending : history->snapshots->pdata[history->present];
}

guint
sdy_history_get_depth(const SdyHistory *history)
{
  return history->present + 1;
}

gpointer
sdy_history_get_at(const SdyHistory *history, guint index)
{
  g_return_val_if_fail(index < history->snapshots->len, NULL);

  return history->snapshots->pdata[index];
}

void
sdy_history_preview(SdyHistory *history, gpointer snapshot)
{
  sdy_history_cancel(history);
  history->pending = snapshot;
}

gboolean
sdy_history_is_previewing(const SdyHistory *history)
{
  return history->pending != NULL;
}

gboolean
sdy_history_commit(SdyHistory *history)
{
  if (history->pending == NULL ||
      history->equal(history->pending, history->snapshots->pdata[history->present])) {
    sdy_history_cancel(history);
    return FALSE;
  }
  g_ptr_array_set_size(history->snapshots, (int) ++history->present);
  g_ptr_array_add(history->snapshots, g_steal_pointer(&history->pending));
  return TRUE;
}

void
sdy_history_cancel(SdyHistory *history)
{
  if (history->pending != NULL)
    history->free_snapshot(g_steal_pointer(&history->pending));
}

gboolean
sdy_history_push(SdyHistory *history, gpointer snapshot)
{
  sdy_history_preview(history, snapshot);
  return sdy_history_commit(history);
}

gboolean
sdy_history_can_undo(const SdyHistory *history)
{
  return history->present > 0;
}

gboolean
sdy_history_can_redo(const SdyHistory *history)
{
  return history->present + 1 < history->snapshots->len;
}

gboolean
sdy_history_undo(SdyHistory *history)
{
  sdy_history_cancel(history);
  if (!sdy_history_can_undo(history))
    return FALSE;

  history->present--;
  return TRUE;
}

gboolean
sdy_history_redo(SdyHistory *history)
{
  sdy_history_cancel(history);
  if (!sdy_history_can_redo(history))
    return FALSE;

  history->present++;
  return TRUE;
}

guint
sdy_history_get_length(const SdyHistory *history)
{
  return history->snapshots->len;
}

void
sdy_history_replace(SdyHistory *history, gpointer snapshot)
{
  sdy_history_undo(history);
  if (!sdy_history_push(history, snapshot))
    g_ptr_array_set_size(history->snapshots, (int) history->present + 1);
}

void
sdy_history_prepend(SdyHistory *history, SdyHistory *earlier)
{
  GPtrArray *own = history->snapshots;
  const guint own_present = history->present;

  sdy_history_push(earlier, g_ptr_array_steal_index(own, 0));
  if (own->len > 0)
    g_ptr_array_set_size(earlier->snapshots, (int) earlier->present + 1);
  g_ptr_array_extend_and_steal(earlier->snapshots, own);
  history->snapshots = earlier->snapshots;
  history->present = earlier->present + own_present;
  g_free(earlier);
}
