/* What the library's files share. */
#pragma once

#include "sdy-job.h"
#include "sdy-pack-file.h"

/* A file elsewhere, and the levels that it held when we last read or wrote it. */
typedef struct {
  char *uri; /* NULL for none */
  SdyDigest digest;
  gboolean is_level_file;
} SdyLink;

typedef enum {
  SDY_LINK_SOURCE,
  SDY_LINK_DESTINATION,
  SDY_LINK_COUNT,
} SdyLinkKind;

typedef enum {
  SDY_ENTRY_LISTED,
  SDY_ENTRY_DELETED,
  SDY_ENTRY_GONE, /* its file was removed by something else; an edit brings it back */
} SdyEntryStatus;

/* One of the user's packs. Entries last as long as the library. */
typedef struct {
  SdyLibrary *library;
  SdyPack *pack;
  SdyPackFile *file;
  SdyEntryStatus status;
  guint old_position; /* where it was last listed */
  SdyLink links[SDY_LINK_COUNT];
} SdyLibraryEntry;

struct _SdyLibrary {
  GObject parent_instance;
  char *packs_folder;
  char *deleted_folder;
  GListStore *packs;
  GListStore *user_packs;
  guint n_builtin;
  GPtrArray *entries;

  gboolean loaded;
  GFileMonitor *monitor;
  SdyJob *scan;
  guint scan_timer;
  GHashTable *damage; /* path to sentence, for files that have no entry */

  char *catalog_path;
  GKeyFile *catalog;
  SdyJob *catalog_job;
  gboolean catalog_outdated;
};

/* sdy-library.c */
SdyLibraryEntry *sdy_library_find_entry(SdyLibrary *self, SdyPack *pack);
/* The entry at this place among the user's packs, or NULL past the end. */
SdyLibraryEntry *sdy_library_get_listed(SdyLibrary *self, guint position);
/* An entry with an empty pack, not listed yet. */
SdyLibraryEntry *sdy_library_add_entry(SdyLibrary *self, const char *title);
void sdy_library_list(SdyLibrary *self, SdyLibraryEntry *entry, guint position);
void sdy_library_unlist(SdyLibrary *self, SdyLibraryEntry *entry, SdyEntryStatus status);
/* The set of the paths that entries other than `except` have a claim on. */
GHashTable *sdy_library_dup_claimed_paths(SdyLibrary *self, const SdyLibraryEntry *except);
/* Takes `sentence`. */
void sdy_library_notice(SdyLibrary *self, char *sentence);

/* sdy-library-arrange.c */
/* Saves the pack in the packs folder under this title, or the next one that is free. */
void sdy_library_file_under(SdyLibrary *self, SdyLibraryEntry *entry, const char *title);
/* Saves it in the folder of deleted packs. */
void sdy_library_file_as_deleted(SdyLibrary *self, SdyLibraryEntry *entry);

/* sdy-library-folder.c */
void sdy_library_watch_folder(SdyLibrary *self);
void sdy_library_stop_watching(SdyLibrary *self);
void sdy_library_scan_soon(SdyLibrary *self);
char *sdy_library_say_damage(const char *path, const char *cause);

/* sdy-library-catalog.c */
/* Blocks. A missing or damaged catalog is an empty one. */
GKeyFile *sdy_catalog_load(const char *path);
/* The place of the pack file at `path` in the user's order, or G_MAXUINT. */
guint sdy_catalog_get_rank(GKeyFile *catalog, const char *path);
void sdy_catalog_get_links(GKeyFile *catalog, const char *path, SdyLink links[SDY_LINK_COUNT]);
/* Call it when the order, a title or a link has changed. */
void sdy_library_save_catalog(SdyLibrary *self);
