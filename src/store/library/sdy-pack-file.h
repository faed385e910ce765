/* Keeps one pack and its file the same, in both directions, without ever overwriting a version
 * that it has not seen. */
#pragma once

#include "sdy-pack-reading.h"
#include "sdy-writer.h"

typedef enum {
  SDY_PACK_EVENT_STATE,    /* the save state changed */
  SDY_PACK_EVENT_EDITED,   /* the pack changed in memory */
  SDY_PACK_EVENT_RELOADED, /* the file changed, and the pack followed */
  SDY_PACK_EVENT_PROBLEM,  /* the damage or the warnings changed */
  SDY_PACK_EVENT_GONE,     /* the file was removed while the pack had no unsaved changes */
  /* The file at the path must stay: someone else changed it or got there first, or it has warnings.
   * The listener must set another path. */
  SDY_PACK_EVENT_DISPLACED,
} SdyPackEvent;

typedef struct SdyPackFile SdyPackFile;
typedef void (*SdyPackListener)(SdyPackEvent event, gpointer data);

/* Follow it with sdy_pack_file_adopt or sdy_pack_file_save_as. */
SdyPackFile *sdy_pack_file_new(SdyWriter *writer, SdyPack *pack, SdyPackListener listener,
                               gpointer data);
/* Flush the writer first. Files that have handed over levels must be freed together. */
void sdy_pack_file_free(SdyPackFile *file);

/* Takes over the file at `path`, which was just read. */
void sdy_pack_file_adopt(SdyPackFile *file, const char *path, const SdyPackReading *reading);
/* Moves the file there, or creates it, starting now. */
void sdy_pack_file_save_as(SdyPackFile *file, const char *path);
/* Looks for a change on disk. */
void sdy_pack_file_check_soon(SdyPackFile *file);
/* For a level that is leaving the pack from `position`, and that the pack of `destination` already
 * has. This file goes on holding it until that one has been written. */
void sdy_pack_file_hand_over(SdyPackFile *file, SdyLevel *level, guint position,
                             SdyPackFile *destination);

/* Where the file is, or is going. */
const char *sdy_pack_file_get_path(const SdyPackFile *file);
/* Adds copies of that path and of any that the file may still be at to a set. */
void sdy_pack_file_list_paths(const SdyPackFile *file, GHashTable *paths);
/* Whether a file at `path` would be this pack's own. */
gboolean sdy_pack_file_is_at(const SdyPackFile *file, const char *path);
SdySaveState sdy_pack_file_get_state(const SdyPackFile *file);
/* Why the file cannot be read at present, or NULL. */
const char *sdy_pack_file_get_damage(const SdyPackFile *file);

/* What the reader changed, or NULL. Until that is accepted, the file is never rewritten. */
const char *sdy_pack_file_get_warnings(const SdyPackFile *file);
/* Rewrites the file as it was read. */
void sdy_pack_file_accept_warnings(SdyPackFile *file);
