#include "sdy-pack-file.h"

#include "sdy-disk-task.h"
#include "sdy-disk.h"
#include "sdy-export.h"
#include "sdy-level-fingerprint.h"

#include <glib/gi18n.h>

enum {
  SAVE_DELAY_MS = 250,
  RETRY_DELAY_MS = 5000,
};

typedef enum {
  OUTCOME_SAME,
  OUTCOME_RELOADED,
  OUTCOME_DAMAGED,
  OUTCOME_GONE,
  OUTCOME_TOO_EARLY, /* damaged or gone, but another program may not have finished with it */
  OUTCOME_DISPLACED,
  OUTCOME_FAILED,
} Outcome;

/* The file as we last read or wrote it. */
typedef struct {
  char *path; /* NULL when there is none */
  SdyDigest digest;
} Stored;

/* One save, or one look for changes on disk. The other thread touches nothing else. */
typedef struct {
  SdyPackFile *file;
  SdyPack *snapshot; /* NULL when it only looks */
  gboolean edited;
  gboolean has_warnings;
  char *target;
  Stored stored;

  Outcome outcome;
  SdyPackReading reloaded;
  GError *error;
} Sync;

struct SdyPackFile {
  SdyPack *pack;
  gulong handler;
  SdyPackListener listener;
  gpointer listener_data;

  char *path;
  Stored stored;
  gboolean edited; /* since the last snapshot */
  gboolean moved;  /* likewise */
  gboolean again;  /* a sync was asked for during another */
  SdyDiskTask *disk_task;
  Sync *sync;
  guint timer;

  SdySaveState state;
  char *error;
  char *damage;
  char *warnings;
};

static Outcome
look(Sync *sync)
{
  if (sync->stored.path == NULL)
    return OUTCOME_SAME;

  g_autoptr(GBytes) bytes = sdy_disk_read(sync->stored.path, &sync->error);
  if (bytes != NULL && sdy_digest_bytes(bytes) == sync->stored.digest)
    return OUTCOME_SAME;
  if (bytes != NULL && sdy_pack_reading_parse(&sync->reloaded, bytes, &sync->error))
    return OUTCOME_RELOADED;
  if (!g_error_matches(sync->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return sdy_disk_was_just_changed(sync->stored.path) ? OUTCOME_TOO_EARLY : OUTCOME_DAMAGED;

  /* Some programs save by moving the old file away first. */
  g_autofree char *folder = g_path_get_dirname(sync->stored.path);
  if (sdy_disk_was_just_changed(folder))
    return OUTCOME_TOO_EARLY;
  g_clear_pointer(&sync->stored.path, g_free);
  return OUTCOME_GONE;
}

/* Lets go of a file that is gone or must not be overwritten, so that the save makes a new one.
 * FALSE when the trouble is with the folder, and may pass. */
static gboolean
check_stored(Sync *sync)
{
  g_autoptr(GBytes) bytes = sdy_disk_read(sync->stored.path, &sync->error);

  if (bytes != NULL && sdy_digest_bytes(bytes) == sync->stored.digest &&
      !(sync->has_warnings && sync->edited))
    return TRUE;
  if (bytes == NULL && !g_error_matches(sync->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
      !sdy_disk_exists(sync->stored.path))
    return FALSE;
  g_clear_error(&sync->error);
  g_clear_pointer(&sync->stored.path, g_free);
  return TRUE;
}

static Outcome
save(Sync *sync)
{
  const gboolean created = sync->stored.path == NULL;

  if (g_strcmp0(sync->stored.path, sync->target) != 0) {
    if (sdy_disk_exists(sync->target))
      return OUTCOME_DISPLACED;
    if (!sdy_disk_make_parent(sync->target, &sync->error) ||
        (!created && !sdy_disk_move(sync->stored.path, sync->target, &sync->error)))
      return OUTCOME_FAILED;
    if (!created) {
      g_free(sync->stored.path);
      sync->stored.path = g_strdup(sync->target);
    }
  }
  if (!created && !sync->edited)
    return OUTCOME_SAME;

  g_autoptr(GBytes) bytes = sdy_pack_to_level_file(sync->snapshot);
  if (!sdy_disk_write(sync->target, bytes, &sync->error))
    return OUTCOME_FAILED;

  g_free(sync->stored.path);
  sync->stored = (Stored){ g_strdup(sync->target), sdy_digest_bytes(bytes) };
  sdy_pack_prepare_fingerprints(sync->snapshot);
  return OUTCOME_SAME;
}

static void
run_sync(gpointer data)
{
  Sync *sync = data;

  if (sync->snapshot == NULL)
    sync->outcome = look(sync);
  else
    sync->outcome = sync->stored.path == NULL || check_stored(sync) ? save(sync) : OUTCOME_FAILED;
}

static void
sync_free(Sync *sync)
{
  g_clear_object(&sync->snapshot);
  sdy_pack_reading_clear(&sync->reloaded);
  g_clear_error(&sync->error);
  g_free(sync->target);
  g_free(sync->stored.path);
  g_free(sync);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sync, sync_free)

static void
tell(SdyPackFile *file, SdyPackEvent event)
{
  file->listener(event, file->listener_data);
}

static gboolean
is_unsaved(const SdyPackFile *file)
{
  return file->edited || file->moved;
}

/* Returns whether that changed it. */
static gboolean
set_text(char **slot, const char *text)
{
  if (g_strcmp0(*slot, text) == 0)
    return FALSE;

  g_free(*slot);
  *slot = g_strdup(text);
  return TRUE;
}

static void
update_state(SdyPackFile *file, gboolean error_changed)
{
  const SdySaveState old = file->state;

  if (file->error != NULL)
    file->state = SDY_SAVE_STATE_FAILED;
  else if (is_unsaved(file) || (file->sync != NULL && file->sync->snapshot != NULL))
    file->state = SDY_SAVE_STATE_PENDING;
  else
    file->state = SDY_SAVE_STATE_SAVED;

  if (file->state != old || error_changed)
    tell(file, SDY_PACK_EVENT_STATE);
}

static gboolean
on_timer(gpointer data)
{
  SdyPackFile *file = data;

  file->timer = 0;
  sdy_pack_file_sync(file);
  return G_SOURCE_REMOVE;
}

/* A running timer is not put back, so that steady editing is saved steadily. */
static void
sync_after(SdyPackFile *file, guint milliseconds)
{
  if (file->timer == 0)
    file->timer = g_timeout_add(milliseconds, on_timer, file);
}

static void
take_reading(SdyPackFile *file, const SdyPackReading *reading)
{
  file->stored.digest = reading->digest;
  g_signal_handler_block(file->pack, file->handler);
  sdy_pack_assign(file->pack, reading->pack);
  g_signal_handler_unblock(file->pack, file->handler);
  if (set_text(&file->warnings, reading->warnings))
    tell(file, SDY_PACK_EVENT_PROBLEM);
}

static void
end_look(SdyPackFile *file, const Sync *sync)
{
  /* What it saw is out of date. The save that is due will look again, and keep both versions. */
  if (is_unsaved(file))
    return;
  if (sync->outcome == OUTCOME_TOO_EARLY) {
    sync_after(file, SAVE_DELAY_MS);
    return;
  }

  if (set_text(&file->damage, sync->outcome == OUTCOME_DAMAGED ? sync->error->message : NULL))
    tell(file, SDY_PACK_EVENT_PROBLEM);

  if (sync->outcome == OUTCOME_GONE) {
    tell(file, SDY_PACK_EVENT_GONE);
  } else if (sync->outcome == OUTCOME_RELOADED) {
    take_reading(file, &sync->reloaded);
    tell(file, SDY_PACK_EVENT_RELOADED);
  }
}

static void
end_save(SdyPackFile *file, const Sync *sync)
{
  const gboolean moved_since = file->moved;
  g_autofree char *error = NULL;

  if (sync->outcome != OUTCOME_SAME) {
    file->edited |= sync->edited;
    file->moved = TRUE;
  }
  if (sync->outcome == OUTCOME_FAILED) {
    /* Translators: a pack's title, then the cause. */
    error = g_strdup_printf(_("“%s” could not be saved: %s"), sdy_pack_get_title(file->pack),
                            sync->error->message);
    sync_after(file, RETRY_DELAY_MS);
  } else if (set_text(&file->damage, NULL)) {
    tell(file, SDY_PACK_EVENT_PROBLEM);
  }
  if (sync->outcome == OUTCOME_DISPLACED && !moved_since)
    tell(file, SDY_PACK_EVENT_DISPLACED);
  /* They belong to the file that was left alone. */
  if (sync->edited && sync->outcome != OUTCOME_FAILED && set_text(&file->warnings, NULL))
    tell(file, SDY_PACK_EVENT_PROBLEM);
  update_state(file, set_text(&file->error, error));
}

static void
end_sync(gpointer data)
{
  g_autoptr(Sync) sync = data;
  SdyPackFile *file = sync->file;

  file->sync = NULL;
  set_text(&file->stored.path, sync->stored.path);
  file->stored.digest = sync->stored.digest;
  if (sync->snapshot != NULL)
    end_save(file, sync);
  else
    end_look(file, sync);

  if (file->again)
    sdy_pack_file_sync(file);
}

void
sdy_pack_file_sync(SdyPackFile *file)
{
  file->again = file->disk_task != NULL;
  if (file->again)
    return;

  Sync *sync = g_new(Sync, 1);
  *sync = (Sync){
    .file = file,
    .snapshot = is_unsaved(file) ? sdy_pack_copy(file->pack) : NULL,
    .edited = file->edited,
    .has_warnings = file->warnings != NULL,
    .target = g_strdup(file->path),
    .stored = { g_strdup(file->stored.path), file->stored.digest },
  };
  file->edited = file->moved = FALSE;
  file->sync = sync;
  g_clear_handle_id(&file->timer, g_source_remove);
  sdy_disk_task_start(&file->disk_task, run_sync, end_sync, sync);
}

void
sdy_pack_file_sync_soon(SdyPackFile *file)
{
  sync_after(file, SAVE_DELAY_MS);
}

static void
on_pack_changed(SdyPackFile *file)
{
  file->edited = TRUE;
  sdy_pack_file_sync_soon(file);
  tell(file, SDY_PACK_EVENT_EDITED);
  update_state(file, FALSE);
}

SdyPackFile *
sdy_pack_file_new(SdyPack *pack, SdyPackListener listener, gpointer data)
{
  SdyPackFile *file = g_new0(SdyPackFile, 1);

  file->pack = g_object_ref(pack);
  file->listener = listener;
  file->listener_data = data;
  file->handler =
      g_signal_connect_swapped(pack, "items-changed", G_CALLBACK(on_pack_changed), file);
  return file;
}

void
sdy_pack_file_free(SdyPackFile *file)
{
  g_return_if_fail(file->disk_task == NULL);

  g_clear_handle_id(&file->timer, g_source_remove);
  g_clear_signal_handler(&file->handler, file->pack);
  g_object_unref(file->pack);
  g_free(file->path);
  g_free(file->stored.path);
  g_free(file->error);
  g_free(file->damage);
  g_free(file->warnings);
  g_free(file);
}

void
sdy_pack_file_adopt(SdyPackFile *file, const char *path, const SdyPackReading *reading)
{
  sdy_disk_task_wait(&file->disk_task);
  set_text(&file->path, path);
  set_text(&file->stored.path, path);
  take_reading(file, reading);
}

void
sdy_pack_file_save_as(SdyPackFile *file, const char *path)
{
  set_text(&file->path, path);
  file->moved = TRUE;
  sdy_pack_file_sync(file);
  update_state(file, FALSE);
}

void
sdy_pack_file_flush(SdyPackFile *file)
{
  if (is_unsaved(file) || file->disk_task != NULL)
    sdy_pack_file_sync(file);
  sdy_disk_task_wait(&file->disk_task);
}

const char *
sdy_pack_file_get_path(const SdyPackFile *file)
{
  return file->path;
}

void
sdy_pack_file_list_paths(const SdyPackFile *file, GHashTable *paths)
{
  const char *const all[] = { file->path, file->stored.path,
                              file->sync != NULL ? file->sync->target : NULL };

  for (gsize i = 0; i < G_N_ELEMENTS(all); i++) {
    if (all[i] != NULL)
      g_hash_table_add(paths, g_strdup(all[i]));
  }
}

gboolean
sdy_pack_file_is_at(const SdyPackFile *file, const char *path)
{
  return g_strcmp0(file->stored.path, path) == 0 ||
         (file->sync != NULL && g_strcmp0(file->sync->target, path) == 0);
}

SdySaveState
sdy_pack_file_get_state(const SdyPackFile *file)
{
  return file->state;
}

const char *
sdy_pack_file_get_error(const SdyPackFile *file)
{
  return file->error;
}

const char *
sdy_pack_file_get_damage(const SdyPackFile *file)
{
  return file->damage;
}

const char *
sdy_pack_file_get_warnings(const SdyPackFile *file)
{
  return file->warnings;
}

void
sdy_pack_file_accept_warnings(SdyPackFile *file)
{
  if (!set_text(&file->warnings, NULL))
    return;
  tell(file, SDY_PACK_EVENT_PROBLEM);
  on_pack_changed(file);
}
