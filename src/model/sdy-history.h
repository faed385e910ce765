/* Unlimited undo and redo over immutable snapshots, shared by the game and the editor. */
#pragma once

#include <glib.h>

typedef struct SdyHistory SdyHistory;

/* The history takes every snapshot that it is given, and lends those that it returns. */
SdyHistory *sdy_history_new(gpointer first, GEqualFunc equal, GDestroyNotify free_snapshot);
void sdy_history_free(SdyHistory *history);

/* The present snapshot, which is the pending one during a drag. */
gpointer sdy_history_get(const SdyHistory *history);
/* The snapshots that undo would go back through, oldest first, and the committed one last. */
guint sdy_history_get_depth(const SdyHistory *history);
/* The same, and then those that redo would go through. */
guint sdy_history_get_length(const SdyHistory *history);
gpointer sdy_history_get_at(const SdyHistory *history, guint index);

/* A drag previews each of its states and then commits or cancels, so it makes one entry or none. */
void sdy_history_preview(SdyHistory *history, gpointer snapshot);
gboolean sdy_history_is_previewing(const SdyHistory *history);
/* FALSE when there was no change to record. */
gboolean sdy_history_commit(SdyHistory *history);
void sdy_history_cancel(SdyHistory *history);
/* Previews and commits. */
gboolean sdy_history_push(SdyHistory *history, gpointer snapshot);
/* Replaces the last step, so that the two are undone as one. */
void sdy_history_replace(SdyHistory *history, gpointer snapshot);
/* Puts the steps of `earlier` before its own, and frees it. What `earlier` could redo is kept only
 * if this history has no steps and starts where that one stands. */
void sdy_history_prepend(SdyHistory *history, SdyHistory *earlier);

gboolean sdy_history_can_undo(const SdyHistory *history);
gboolean sdy_history_can_redo(const SdyHistory *history);
/* Both drop a pending snapshot, and return whether they moved. */
gboolean sdy_history_undo(SdyHistory *history);
gboolean sdy_history_redo(SdyHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyHistory, sdy_history_free)
