/* Keeps records (see sdy-record.h) in GSettings, writing on a thread of its own.
 *
 * A key file is rewritten whole for each change. So the record that changes with
 * every move, the current one, has a file to itself. */
#pragma once

#include <glib.h>

typedef struct SdyRecordStore SdyRecordStore;

/* Sets `records` and `current` to what was stored; `current` may be empty. `error_changed` is
 * called on the main thread. */
SdyRecordStore *sdy_record_store_new(GStrv *records, char **current, GSourceFunc error_changed,
                                     gpointer data);
/* The stored records but the current one, without making a store. It needs no installed schema. */
GStrv sdy_record_store_peek(void);
/* Writes what is still waiting. */
void sdy_record_store_free(SdyRecordStore *store);

/* Takes `record`, which replaces any with the same kind and id. */
void sdy_record_store_put(SdyRecordStore *store, char *record);
void sdy_record_store_remove(SdyRecordStore *store, const char *kind, const char *id);
/* Takes `record`, which may be NULL. It is written after the changes that came before it. */
void sdy_record_store_set_current(SdyRecordStore *store, char *record);
void sdy_record_store_clear(SdyRecordStore *store);
void sdy_record_store_flush(SdyRecordStore *store);
/* Why the last write failed, or NULL. Each later change tries it again. */
char *sdy_record_store_dup_error(SdyRecordStore *store);
void sdy_record_store_retry(SdyRecordStore *store);
