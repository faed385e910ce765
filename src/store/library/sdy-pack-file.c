#include "sdy-pack-file.h"

#include "sdy-export.h"
#include "sdy-job.h"
#include "sdy-level-fingerprint.h"

#include <glib/gi18n.h>

enum {
  SAVE_DELAY_MS = 250,
  RETRY_DELAY_MS = 5000,
};

typedef enum {
  OUTCOME_IN_STEP,
  OUTCOME_RELOADED,
  OUTCOME_DAMAGED,
  OUTCOME_GONE,
  OUTCOME_DISPLACED,
  OUTCOME_FAILED,
} Outcome;

/* The file as we last read or wrote it. */
typedef struct {
  char *path; /* NULL when there is none */
  SdyDigest digest;
} Stored;

/* One trip to the disk. The other thread touches nothing else. */
typedef struct {
  SdyPackFile *file;
  SdyPack *snapshot; /* NULL when it only looks */
  gboolean edited;
  char *target;
  Stored stored;

  Outcome outcome;
  SdyPack *reloaded;
  SdyDigest reloaded_digest;
  GError *error;
} Trip;

struct SdyPackFile {
  SdyPack *pack;
  gulong handler;
  SdyPackListener listener;
  gpointer listener_data;

  char *path;
  Stored stored;
  gboolean edited; /* since the last snapshot */
  gboolean moved;  /* likewise */
  gboolean again;  /* a sync was asked for during a trip */
  SdyJob *job;
  Trip *trip;
  guint timer;

  SdySaveState state;
  char *error;
  char *damage;
};

SdyPack *
sdy_pack_file_parse(GBytes *bytes, GError **error)
{
  /* A duck count is given so that no time goes into guessing one for a format that is refused. */
  g_autoptr(SdyImport) import =
      sdy_import_bytes(bytes, &(SdyImportOptions){ .ducks = 1 }, NULL, error);

  if (import == NULL)
    return NULL;
  if (import->format != SDY_FORMAT_JSON) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("It is not a level file. Open it to add a copy to the library."));
    return NULL;
  }
  sdy_pack_prepare_fingerprints(import->pack);
  return g_object_ref(import->pack);
}

/* Returns whether the file is still ours, or is gone and can be written anew. */
static gboolean
inspect(Trip *trip)
{
  g_autoptr(GBytes) bytes = sdy_disk_read(trip->stored.path, &trip->error);

  if (bytes != NULL && sdy_digest_bytes(bytes) == trip->stored.digest)
    return TRUE;

  if (g_error_matches(trip->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
    g_clear_error(&trip->error);
    g_clear_pointer(&trip->stored.path, g_free);
    trip->outcome = OUTCOME_GONE;
    return trip->snapshot != NULL;
  }

  if (trip->snapshot == NULL) {
    if (bytes != NULL) {
      trip->reloaded = sdy_pack_file_parse(bytes, &trip->error);
      trip->reloaded_digest = sdy_digest_bytes(bytes);
    }
    trip->outcome = trip->reloaded != NULL ? OUTCOME_RELOADED : OUTCOME_DAMAGED;
  } else if (bytes == NULL && !sdy_disk_exists(trip->stored.path)) {
    /* The trouble is with the folder, and may pass. */
    trip->outcome = OUTCOME_FAILED;
  } else {
    g_clear_error(&trip->error);
    g_clear_pointer(&trip->stored.path, g_free);
    return TRUE;
  }
  return FALSE;
}

static Outcome
save(Trip *trip)
{
  const gboolean created = trip->stored.path == NULL;

  if (g_strcmp0(trip->stored.path, trip->target) != 0) {
    if (sdy_disk_exists(trip->target))
      return OUTCOME_DISPLACED;
    if (!sdy_disk_make_parent(trip->target, &trip->error) ||
        (!created && !sdy_disk_move(trip->stored.path, trip->target, &trip->error)))
      return OUTCOME_FAILED;
    if (!created) {
      g_free(trip->stored.path);
      trip->stored.path = g_strdup(trip->target);
    }
  }
  if (!created && !trip->edited)
    return OUTCOME_IN_STEP;

  g_autoptr(GBytes) bytes = sdy_export_pack(trip->snapshot);
  if (!sdy_disk_write(trip->target, bytes, &trip->error))
    return OUTCOME_FAILED;

  g_free(trip->stored.path);
  trip->stored = (Stored){ g_strdup(trip->target), sdy_digest_bytes(bytes) };
  sdy_pack_prepare_fingerprints(trip->snapshot);
  return OUTCOME_IN_STEP;
}

static void
make_trip(gpointer data)
{
  Trip *trip = data;

  if ((trip->stored.path == NULL || inspect(trip)) && trip->snapshot != NULL)
    trip->outcome = save(trip);
}

static void
trip_free(Trip *trip)
{
  g_clear_object(&trip->snapshot);
  g_clear_object(&trip->reloaded);
  g_clear_error(&trip->error);
  g_free(trip->target);
  g_free(trip->stored.path);
  g_free(trip);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trip, trip_free)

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
  else if (is_unsaved(file) || (file->trip != NULL && file->trip->snapshot != NULL))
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
take_contents(SdyPackFile *file, SdyPack *contents, SdyDigest digest)
{
  file->stored.digest = digest;
  g_signal_handler_block(file->pack, file->handler);
  sdy_pack_assign(file->pack, contents);
  g_signal_handler_unblock(file->pack, file->handler);
}

static void
end_look(SdyPackFile *file, const Trip *trip)
{
  /* What it saw is out of date. The save that is due will look again, and keep both versions. */
  if (is_unsaved(file))
    return;

  if (set_text(&file->damage, trip->outcome == OUTCOME_DAMAGED ? trip->error->message : NULL))
    tell(file, SDY_PACK_EVENT_DAMAGE);

  if (trip->outcome == OUTCOME_GONE) {
    tell(file, SDY_PACK_EVENT_GONE);
  } else if (trip->outcome == OUTCOME_RELOADED) {
    take_contents(file, trip->reloaded, trip->reloaded_digest);
    tell(file, SDY_PACK_EVENT_RELOADED);
  }
}

static void
end_save(SdyPackFile *file, const Trip *trip)
{
  const gboolean moved_since = file->moved;
  g_autofree char *error = NULL;

  if (trip->outcome != OUTCOME_IN_STEP) {
    file->edited |= trip->edited;
    file->moved = TRUE;
  }
  if (trip->outcome == OUTCOME_FAILED) {
    /* Translators: a pack's title, then the cause. */
    error = g_strdup_printf(_("“%s” could not be saved: %s"), sdy_pack_get_title(file->pack),
                            trip->error->message);
    sync_after(file, RETRY_DELAY_MS);
  } else if (set_text(&file->damage, NULL)) {
    tell(file, SDY_PACK_EVENT_DAMAGE);
  }
  if (trip->outcome == OUTCOME_DISPLACED && !moved_since)
    tell(file, SDY_PACK_EVENT_DISPLACED);
  update_state(file, set_text(&file->error, error));
}

static void
end_trip(gpointer data)
{
  g_autoptr(Trip) trip = data;
  SdyPackFile *file = trip->file;

  file->trip = NULL;
  set_text(&file->stored.path, trip->stored.path);
  file->stored.digest = trip->stored.digest;
  if (trip->snapshot != NULL)
    end_save(file, trip);
  else
    end_look(file, trip);

  if (file->again)
    sdy_pack_file_sync(file);
}

void
sdy_pack_file_sync(SdyPackFile *file)
{
  file->again = file->job != NULL;
  if (file->again)
    return;

  Trip *trip = g_new(Trip, 1);
  *trip = (Trip){
    .file = file,
    .snapshot = is_unsaved(file) ? sdy_pack_copy(file->pack) : NULL,
    .edited = file->edited,
    .target = g_strdup(file->path),
    .stored = { g_strdup(file->stored.path), file->stored.digest },
  };
  file->edited = file->moved = FALSE;
  file->trip = trip;
  g_clear_handle_id(&file->timer, g_source_remove);
  sdy_job_start(&file->job, make_trip, end_trip, trip);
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
  g_return_if_fail(file->job == NULL);

  g_clear_handle_id(&file->timer, g_source_remove);
  g_clear_signal_handler(&file->handler, file->pack);
  g_object_unref(file->pack);
  g_free(file->path);
  g_free(file->stored.path);
  g_free(file->error);
  g_free(file->damage);
  g_free(file);
}

void
sdy_pack_file_adopt(SdyPackFile *file, const char *path, SdyPack *contents, SdyDigest digest)
{
  sdy_job_wait(&file->job);
  set_text(&file->path, path);
  set_text(&file->stored.path, path);
  take_contents(file, contents, digest);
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
  if (is_unsaved(file) || file->job != NULL)
    sdy_pack_file_sync(file);
  sdy_job_wait(&file->job);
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
                              file->trip != NULL ? file->trip->target : NULL };

  for (gsize i = 0; i < G_N_ELEMENTS(all); i++) {
    if (all[i] != NULL)
      g_hash_table_add(paths, g_strdup(all[i]));
  }
}

gboolean
sdy_pack_file_is_at(const SdyPackFile *file, const char *path)
{
  return g_strcmp0(file->stored.path, path) == 0 ||
         (file->trip != NULL && g_strcmp0(file->trip->target, path) == 0);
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
