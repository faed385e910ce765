/* The library's lists: which packs there are, in what order, and under which file names. */
#pragma once

#include "sdy-catalog.h"
#include "sdy-pack-file.h"

typedef enum {
  SDY_ENTRY_LISTED,
  SDY_ENTRY_DELETED,
  SDY_ENTRY_GONE, /* its file was removed by something else; an edit brings it back */
} SdyEntryStatus;

/* One of the user's packs. Entries last as long as the library. */
typedef struct {
  gpointer library;
  SdyPack *pack;
  SdyPackFile *file;
  SdyEntryStatus status;
  guint old_position; /* where it was last listed */
  SdyLink links[SDY_LINK_COUNT];
} SdyLibraryEntry;

typedef struct {
  char *packs_folder;
  char *deleted_folder;
  SdyCatalog *catalog;
  GPtrArray *all;    /* SdyLibraryEntry */
  GListStore *packs; /* the built-in ones, then `user_packs` */
  GListStore *user_packs;
  guint n_builtin;
  GHashTable *damage; /* path to sentence, for files that have no entry */
} SdyEntries;

/* `folder` is as for sdy_dup_data_path. This blocks, and clears out old deleted and temporary
 * files. */
void sdy_entries_init(SdyEntries *self, SdyWriter *writer, const char *folder);
void sdy_entries_clear(SdyEntries *self);

SdyLibraryEntry *sdy_entries_find(SdyEntries *self, SdyPack *pack);
SdyLibraryEntry *sdy_entries_find_by_path(SdyEntries *self, const char *path,
                                          SdyEntryStatus status);
/* The entry at this place among the user's packs, or NULL past the end. */
SdyLibraryEntry *sdy_entries_get_listed(SdyEntries *self, guint position);
void sdy_entries_list(SdyEntries *self, SdyLibraryEntry *entry, guint position);
void sdy_entries_unlist(SdyEntries *self, SdyLibraryEntry *entry, SdyEntryStatus status);
/* The set of the paths that entries other than `except` have a claim on. */
GHashTable *sdy_entries_dup_claimed_paths(SdyEntries *self, const SdyLibraryEntry *except);

/* Saves the pack in the packs folder under this title, or the next one that is free. */
void sdy_entries_save_under(SdyEntries *self, SdyLibraryEntry *entry, const char *title);
void sdy_entries_save_as_deleted(SdyEntries *self, SdyLibraryEntry *entry);
/* Saves an unlisted pack in the packs folder, and lists it. */
void sdy_entries_restore(SdyEntries *self, SdyLibraryEntry *entry, guint position);
/* Call it when the order, a title or a link has changed. */
void sdy_entries_save_catalog(SdyEntries *self);
