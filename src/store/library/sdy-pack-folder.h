/* Finds the pack files in the user's folder, at the start and whenever it changes. */
#pragma once

#include "sdy-pack-reading.h"

typedef struct {
  char *path;
  SdyPackReading reading;
  GError *error;      /* why the reading has no pack */
  gboolean too_early; /* to call that damage: another program may still be writing the file */
} SdyFoundFile;

typedef struct {
  /* The set of the paths that need not be read. */
  GHashTable *(*dup_known_paths)(gpointer data);
  /* Gets an SdyFoundFile for every other pack file, or for the folder if it cannot be read. */
  void (*scanned)(gpointer data, GArray *found);
  /* Returns whether the file is a known one. Our own saves come here too. */
  gboolean (*file_changed)(gpointer data, const char *path);
} SdyFolderListener;

typedef struct SdyPackFolder SdyPackFolder;

/* Makes the folder, and starts the first scan. */
SdyPackFolder *sdy_pack_folder_new(const char *path, const SdyFolderListener *listener,
                                   gpointer data);
void sdy_pack_folder_free(SdyPackFolder *self);
void sdy_pack_folder_scan_soon(SdyPackFolder *self);
/* Blocks until the scan that is running has been reported. */
void sdy_pack_folder_wait(SdyPackFolder *self);

/* One scan by itself, which blocks and changes nothing. `known` may be NULL. */
GArray *sdy_read_pack_folder(const char *path, GHashTable *known);
