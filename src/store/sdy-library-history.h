/* Arranges the user's packs and levels so that each change can be undone and redone.
 * Signal: "changed", after every change, undo and redo. */
#pragma once

#include "sdy-library.h"

#define SDY_TYPE_LIBRARY_HISTORY (sdy_library_history_get_type())
G_DECLARE_FINAL_TYPE(SdyLibraryHistory, sdy_library_history, SDY, LIBRARY_HISTORY, GObject)

SdyLibraryHistory *sdy_library_history_new(SdyLibrary *library);

/* Takes a level out of `from` and puts `to` in at `position`, which is clamped. An empty `from`
 * adds, an empty `to` deletes, another pack moves and another level replaces. It lends the level
 * that went in, which has a number if its name was taken; NULL if `from` is out of date. */
SdyLevel *sdy_library_history_put_level(SdyLibraryHistory *self, SdyPlace from, SdyPlace to,
                                        guint position);
/* Replaces a level where it stands. */
SdyLevel *sdy_library_history_replace_level(SdyLibraryHistory *self, SdyPlace place,
                                            SdyLevel *level);

/* For a pack that the library has just created or duplicated. */
void sdy_library_history_note_new_pack(SdyLibraryHistory *self, SdyPack *pack);
void sdy_library_history_rename_pack(SdyLibraryHistory *self, SdyPack *pack, const char *title);
void sdy_library_history_reorder_pack(SdyLibraryHistory *self, SdyPack *pack, guint position);
void sdy_library_history_delete_pack(SdyLibraryHistory *self, SdyPack *pack);

/* The changes between these two are undone together. A group within a group is part of it. */
void sdy_library_history_begin_group(SdyLibraryHistory *self);
void sdy_library_history_end_group(SdyLibraryHistory *self);

/* Both pass over a change that would now cost later work, such as a renaming before an edit. */
void sdy_library_history_undo(SdyLibraryHistory *self);
void sdy_library_history_redo(SdyLibraryHistory *self);
