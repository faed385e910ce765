#include "sdy-pack-file.h"

#include "sdy-disk.h"
#include "sdy-export.h"
#include "sdy-level-fingerprint.h"
#include "sdy-paths.h"

#include <glib/gi18n.h>

enum {
  SAVE_DELAY_MS = 250,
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

/* A level that has left a pack, and that its file keeps until another file has it. */
typedef struct {
  SdyPackFile *source;
  SdyLevel *level;
  guint position;
} Handover;

/* One save, or one look for changes on disk. The other thread touches nothing else. */
typedef struct {
  SdyPack *snapshot; /* NULL when it only looks */
  guint n_arrived;   /* how many of the arriving levels the snapshot has */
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
  SdySaver *saver;
  Sync *sync;
  GPtrArray *leaving;  /* Handover, oldest first */
  GPtrArray *arriving; /* the same, lent by their sources */

  SdySaveState state; /* as the listener last heard it */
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

static gboolean
run_sync(gpointer data, GError **error)
{
  Sync *sync = data;

  if (sync->snapshot == NULL)
    sync->outcome = look(sync);
  else
    sync->outcome = sync->stored.path == NULL || check_stored(sync) ? save(sync) : OUTCOME_FAILED;
  if (sync->outcome == OUTCOME_FAILED)
    g_propagate_error(error, g_steal_pointer(&sync->error));
  return sync->outcome != OUTCOME_FAILED;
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
update_state(SdyPackFile *file)
{
  const SdySaveState old = file->state;

  file->state = sdy_saver_get_state(file->saver);
  if (file->state != old)
    tell(file, SDY_PACK_EVENT_STATE);
}

static void
save_edit(SdyPackFile *file, guint delay_ms)
{
  file->edited = TRUE;
  sdy_saver_save(file->saver, delay_ms);
  tell(file, SDY_PACK_EVENT_EDITED);
  update_state(file);
}

static void
handover_free(gpointer data)
{
  g_object_unref(((Handover *) data)->level);
  g_free(data);
}

/* The first `count` arriving levels are in this file now, so their sources may drop them. */
static void
end_handovers(SdyPackFile *file, guint count)
{
  g_autoptr(GPtrArray) sources = g_ptr_array_new();

  for (guint i = 0; i < count; i++) {
    Handover *handover = file->arriving->pdata[i];

    if (!g_ptr_array_find(sources, handover->source, NULL))
      g_ptr_array_add(sources, handover->source);
    g_ptr_array_remove(handover->source->leaving, handover);
  }
  g_ptr_array_remove_range(file->arriving, 0, count);
  for (guint i = 0; i < sources->len; i++)
    save_edit(sources->pdata[i], 0);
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
    sdy_pack_file_check_soon(file);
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

  if (sync->outcome == OUTCOME_SAME) {
    end_handovers(file, sync->n_arrived);
  } else {
    file->edited |= sync->edited;
    file->moved = TRUE;
  }
  if (sync->outcome != OUTCOME_FAILED && set_text(&file->damage, NULL))
    tell(file, SDY_PACK_EVENT_PROBLEM);
  if (sync->outcome == OUTCOME_DISPLACED && !moved_since)
    tell(file, SDY_PACK_EVENT_DISPLACED);
  /* They belong to the file that was left alone. */
  if (sync->edited && sync->outcome != OUTCOME_FAILED && set_text(&file->warnings, NULL))
    tell(file, SDY_PACK_EVENT_PROBLEM);
  update_state(file);
}

static void
end_sync(gpointer owner, gpointer data, gboolean succeeded)
{
  g_autoptr(Sync) sync = data;
  SdyPackFile *file = owner;

  file->sync = NULL;
  set_text(&file->stored.path, sync->stored.path);
  file->stored.digest = sync->stored.digest;
  if (sync->snapshot != NULL)
    end_save(file, sync);
  else
    end_look(file, sync);
}

static SdyPack *
take_snapshot(const SdyPackFile *file)
{
  SdyPack *snapshot = sdy_pack_copy(file->pack);

  for (guint i = file->leaving->len; i-- > 0;) {
    const Handover *handover = file->leaving->pdata[i];

    if (!sdy_pack_find(snapshot, handover->level, NULL))
      sdy_pack_insert(snapshot, MIN(handover->position, sdy_pack_get_n_levels(snapshot)),
                      handover->level);
  }
  return snapshot;
}

static gpointer
begin_sync(gpointer owner)
{
  SdyPackFile *file = owner;

  file->sync = g_new(Sync, 1);
  *file->sync = (Sync){
    .snapshot = is_unsaved(file) ? take_snapshot(file) : NULL,
    .n_arrived = file->arriving->len,
    .edited = file->edited,
    .has_warnings = file->warnings != NULL,
    .target = g_strdup(file->path),
    .stored = { g_strdup(file->stored.path), file->stored.digest },
  };
  file->edited = file->moved = FALSE;
  return file->sync;
}

static char *
say_failure(gpointer owner, const char *cause)
{
  const SdyPackFile *file = owner;
  const char *title = sdy_pack_get_title(file->pack);
  g_autofree char *folder = g_path_get_dirname(file->path);

  if (g_str_has_suffix(folder, G_DIR_SEPARATOR_S SDY_PATH_DELETED))
    /* Translators: the name of a level or a pack, then the cause. */
    return g_strdup_printf(_("A copy of the deleted “%s” could not be saved: %s"), title, cause);
  /* Translators: a pack's title, then the cause. */
  return g_strdup_printf(_("“%s” could not be saved: %s"), title, cause);
}

void
sdy_pack_file_check_soon(SdyPackFile *file)
{
  sdy_saver_read(file->saver, SAVE_DELAY_MS);
}

void
sdy_pack_file_hand_over(SdyPackFile *file, SdyLevel *level, guint position,
                        SdyPackFile *destination)
{
  const Handover handover = { file, g_object_ref(level), position };
  Handover *kept = g_memdup2(&handover, sizeof handover);

  g_ptr_array_add(file->leaving, kept);
  g_ptr_array_add(destination->arriving, kept);
  if (destination->path != NULL)
    save_edit(destination, 0);
}

static void
on_pack_changed(SdyPackFile *file)
{
  save_edit(file, SAVE_DELAY_MS);
}

SdyPackFile *
sdy_pack_file_new(SdyWriter *writer, SdyPack *pack, SdyPackListener listener, gpointer data)
{
  static const SdySaverKind kind = { begin_sync, run_sync, end_sync, say_failure };
  SdyPackFile *file = g_new0(SdyPackFile, 1);

  file->pack = g_object_ref(pack);
  file->saver = sdy_saver_new(writer, &kind, file);
  file->leaving = g_ptr_array_new_with_free_func(handover_free);
  file->arriving = g_ptr_array_new();
  file->listener = listener;
  file->listener_data = data;
  file->handler =
      g_signal_connect_swapped(pack, "items-changed", G_CALLBACK(on_pack_changed), file);
  return file;
}

void
sdy_pack_file_free(SdyPackFile *file)
{
  sdy_saver_free(file->saver);
  g_ptr_array_unref(file->leaving);
  g_ptr_array_unref(file->arriving);
  g_clear_signal_handler(&file->handler, file->pack);
  g_object_unref(file->pack);
  g_free(file->path);
  g_free(file->stored.path);
  g_free(file->damage);
  g_free(file->warnings);
  g_free(file);
}

void
sdy_pack_file_adopt(SdyPackFile *file, const char *path, const SdyPackReading *reading)
{
  sdy_saver_wait(file->saver);
  set_text(&file->path, path);
  set_text(&file->stored.path, path);
  take_reading(file, reading);
}

void
sdy_pack_file_save_as(SdyPackFile *file, const char *path)
{
  set_text(&file->path, path);
  file->moved = TRUE;
  sdy_saver_save(file->saver, 0);
  update_state(file);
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
