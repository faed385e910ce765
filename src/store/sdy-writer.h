/* The one writer. It saves every stored file on another thread, tries a failed save again every few
 * seconds, and says what is wrong in the meantime. Use it on the main thread.
 *
 * Whatever keeps a file has an SdySaver. For a folder of small files, see sdy-file-set.h.
 * Signal: "problems-changed". */
#pragma once

#include <gio/gio.h>

#define SDY_TYPE_WRITER (sdy_writer_get_type())
G_DECLARE_FINAL_TYPE(SdyWriter, sdy_writer, SDY, WRITER, GObject)

SdyWriter *sdy_writer_new(void);
/* The sentences that say which changes could not be saved, and why. It may be empty. */
GPtrArray *sdy_writer_list_unsaved(SdyWriter *self);
/* The same for the files that cannot be read, and that no change is waiting for. */
GPtrArray *sdy_writer_list_unreadable(SdyWriter *self);
/* Starts every save that is delayed or has failed. */
void sdy_writer_retry(SdyWriter *self);
/* The same, and blocks until they have ended. FALSE if a change is still not saved. */
gboolean sdy_writer_flush(SdyWriter *self);

/* A saver runs one of these at a time. */
typedef struct {
  /* Takes from the owner all that `run` needs. */
  gpointer (*begin)(gpointer owner);
  /* On another thread. */
  gboolean (*run)(gpointer data, GError **error);
  /* Frees `data`. After a failure, the owner takes back what was not written. */
  void (*end)(gpointer owner, gpointer data, gboolean succeeded);
  /* A sentence for the user. */
  char *(*say_failure)(gpointer owner, const char *cause);
} SdySaverKind;

typedef struct SdySaver SdySaver;

SdySaver *sdy_saver_new(SdyWriter *writer, const SdySaverKind *kind, gpointer owner);
/* Flush it first. */
void sdy_saver_free(SdySaver *self);
/* The owner has a change to save. A delay that is running is not restarted, so steady editing is
 * saved steadily. */
void sdy_saver_save(SdySaver *self, guint delay_ms);
/* The same for an owner that only wants to read its file. An error's message must be a sentence. */
void sdy_saver_read(SdySaver *self, guint delay_ms);
/* Blocks until nothing is running. */
void sdy_saver_wait(SdySaver *self);
/* The same, after starting what is delayed or has failed. */
void sdy_saver_flush(SdySaver *self);

typedef enum {
  SDY_SAVE_STATE_SAVED,
  SDY_SAVE_STATE_PENDING,
  SDY_SAVE_STATE_FAILED, /* until a save succeeds; the work stays in memory */
} SdySaveState;

SdySaveState sdy_saver_get_state(const SdySaver *self);

/* A `say_failure` for every file of a player's progress. */
char *sdy_say_progress_not_saved(gpointer owner, const char *cause);
