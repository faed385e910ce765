/* The library: the built-in packs, and the user's packs as level files in their data folder.
 *
 * Change a user's pack through its own functions (sdy_pack_replace and so on): the library sees
 * that and saves it shortly after, through the writer. Its title changes only through
 * sdy_library_rename_pack. Packs that are returned are lent. Use it on the main thread.
 *
 * Signals:
 *   "notice"              void (SdyLibrary *, const char *sentence)  shown in a dialog
 *   "news"                void (SdyLibrary *, const char *sentence)  shown in a toast
 *   "save-state-changed"  void (SdyLibrary *, SdyPack *)
 *   "problems-changed"    void (SdyLibrary *)  see sdy_library_dup_damage and _dup_warning */
#pragma once

#include "sdy-import.h"
#include "sdy-job.h"
#include "sdy-paths.h"
#include "sdy-writer.h"

/* A level and its pack, both lent. Both are NULL when nothing was found. */
typedef struct {
  SdyPack *pack;
  SdyLevel *level;
} SdyPlace;

#define SDY_TYPE_LIBRARY (sdy_library_get_type())
G_DECLARE_FINAL_TYPE(SdyLibrary, sdy_library, SDY, LIBRARY, GObject)

/* `folder` holds packs/, deleted/ and library.ini; NULL means $XDG_DATA_HOME/soduckyou. The
 * built-in packs are there at once and the user's follow. Adding a pack before then
 * blocks until they are in. */
SdyLibrary *sdy_library_new(SdyWriter *writer, const char *folder);
void sdy_library_wait_until_loaded(SdyLibrary *self);

/* Lists of SdyPack: the built-in ones and then the user's, or the user's alone. */
GListModel *sdy_library_get_packs(SdyLibrary *self);
GListModel *sdy_library_get_user_packs(SdyLibrary *self);
gboolean sdy_library_is_builtin(SdyLibrary *self, SdyPack *pack);
/* By a name that sdy_builtin_get_id gives. */
SdyPack *sdy_library_get_builtin(SdyLibrary *self, const char *id);
/* A few words on a built-in pack; NULL for any other. */
const char *sdy_library_describe_pack(SdyLibrary *self, SdyPack *pack);
/* FALSE too for a pack that was deleted, or whose file is gone. `position` may be NULL. */
gboolean sdy_library_has_user_pack(SdyLibrary *self, SdyPack *pack, guint *position);
/* A sentence for each file in the folder that cannot be read. Such files are left as they are. */
GStrv sdy_library_dup_damage(SdyLibrary *self);
/* What the reader changed in the first pack whose file it had warnings for, or NULL. That file is
 * not rewritten until the warning is accepted; an edit before then is saved under another title. */
char *sdy_library_dup_warning(SdyLibrary *self, SdyPack **pack);
void sdy_library_accept_warning(SdyLibrary *self, SdyPack *pack);

/* Saving */

SdySaveState sdy_library_get_save_state(SdyLibrary *self, SdyPack *pack);
/* The first of the user's packs whose state is "failed", or NULL. */
SdyPack *sdy_library_get_failed_pack(SdyLibrary *self);

/* Arranging the user's packs. A title is made fit to be a file name, and numbered if taken. */

/* Adds a pack at the end, with the levels of `contents` unless that is NULL. */
SdyPack *sdy_library_create_pack(SdyLibrary *self, const char *title, SdyPack *contents);
/* `pack` may be a built-in one. */
SdyPack *sdy_library_duplicate_pack(SdyLibrary *self, SdyPack *pack);
void sdy_library_rename_pack(SdyLibrary *self, SdyPack *pack, const char *title);
/* `position` is the place that it will have among the user's packs. */
void sdy_library_reorder_pack(SdyLibrary *self, SdyPack *pack, guint position);
/* The file moves to deleted/ for 30 days. The pack stays alive as long as the library does. */
void sdy_library_delete_pack(SdyLibrary *self, SdyPack *pack);
/* Undoes a deletion: the same pack comes back at its old place. */
void sdy_library_restore_pack(SdyLibrary *self, SdyPack *pack);

/* Arranging levels. `position` is clamped, so G_MAXUINT means the end. A name that is taken gets
 * a number, so the level that is returned, and lent, may be a new one. */

/* Adds a new level, duplicates one from any pack, or undoes a deletion. */
SdyLevel *sdy_library_insert_level(SdyLibrary *self, SdyPack *pack, guint position,
                                   SdyLevel *level);
/* Within one pack, this reorders. `position` is the place that the level will have. */
SdyLevel *sdy_library_move_level(SdyLibrary *self, SdyPack *from, SdyLevel *level, SdyPack *to,
                                 guint position);
/* A copy goes to deleted/ for 30 days. Returns where it was; hold a reference to undo it. */
guint sdy_library_delete_level(SdyLibrary *self, SdyPack *pack, SdyLevel *level);
/* The levels that are deleted between these two share one file in deleted/. */
void sdy_library_begin_batch(SdyLibrary *self);
void sdy_library_end_batch(SdyLibrary *self);

/* Searching */

/* The user's pack with this title, or NULL. It blocks until they are loaded. */
SdyPack *sdy_library_find_pack(SdyLibrary *self, const char *title);
/* The first playable level with the fingerprint of `level`, or that very level if it is here. */
SdyPlace sdy_library_find_playable(SdyLibrary *self, SdyLevel *level);
typedef void (*SdyTwinFunc)(gpointer owner, SdyPlace twin);
/* Looks, on another thread, for a level other than `level` itself that has its pond, perhaps
 * turned, flipped or relettered. An unfinished pond has no twins. */
void sdy_library_find_twin(SdyLibrary *self, SdyLevel *level, SdyJob **slot, SdyTwinFunc callback,
                           gpointer owner);

/* Files from and to elsewhere */

typedef enum {
  SDY_OPENED_NEW,         /* a copy was added as a pack */
  SDY_OPENED_UNCHANGED,   /* the library already has it */
  SDY_OPENED_CHANGED,     /* it has a copy from before the file changed: offer to update that */
  SDY_OPENED_COPY_EDITED, /* its copy has been edited since: offer to add the file again */
} SdyOpened;

/* Adds a copy of what was imported from `file`, unless there is one. Sets `pack` to the copy. */
SdyOpened sdy_library_add_file(SdyLibrary *self, GFile *file, const SdyImport *import,
                               SdyPack **pack);
/* Adds a copy even if there is one. */
SdyPack *sdy_library_add_copy(SdyLibrary *self, GFile *file, const SdyImport *import);
/* Brings the copy up to date. If the user had edited it, their version is first set aside as
 * another pack, with a notice. */
void sdy_library_update_copy(SdyLibrary *self, SdyPack *pack, GFile *file, const SdyImport *import);

/* The level file that the pack came from or was last saved as, or NULL. */
GFile *sdy_library_dup_location(SdyLibrary *self, SdyPack *pack);

typedef enum {
  /* Exports any pack, even one made for the occasion. The pack does not remember the file. */
  SDY_SAVE_COPY,
  /* Saves all that the pack holds, and makes the file its location. */
  SDY_SAVE_AS,
  /* Saves to the pack's location. It fails with G_IO_ERROR_WRONG_ETAG if something else has changed
   * that file since, and with SDY_FORMAT_ERROR_CANNOT_CARRY if the file would lose something, such
   * as its comments. */
  SDY_SAVE_BACK,
} SdySaveMode;

/* `error` is NULL on success. Its message is a sentence that names the file and the cause. */
typedef void (*SdySavedFunc)(gpointer data, const GError *error);
/* Writes the pack as a level file, on another thread. */
void sdy_library_save_to_file(SdyLibrary *self, SdyPack *pack, GFile *file, SdySaveMode mode,
                              SdySavedFunc callback, gpointer data);
