/* For the files that add commands to the library. They call sdy-library.c, and it calls none of
 * them. */
#pragma once

#include "sdy-entries.h"
#include "sdy-library.h"
#include "sdy-pack-folder.h"

struct _SdyLibrary {
  GObject parent_instance;
  SdyWriter *writer;
  SdyEntries entries;
  SdyPackFolder *folder;
  gboolean loaded;
  gboolean in_batch;
  SdyLibraryEntry *deleted_levels; /* those of the batch so far, or NULL */
};

/* An entry with an empty pack, not listed yet. */
SdyLibraryEntry *sdy_library_add_entry(SdyLibrary *self, const char *title);
/* Takes `sentence`. */
void sdy_library_notice(SdyLibrary *self, char *sentence);
