/* Keeps records (see sdy-record.h) in GSettings, through the writer.
 *
 * A key file is rewritten whole for each change. So the board that was played last, which changes
 * with every move, has a file to itself, and all other records are in the archive. A change is
 * merged into what is stored at that moment, so the records of another running copy stay. */
#pragma once

#include "sdy-writer.h"

typedef struct SdyRecordStore SdyRecordStore;
typedef void (*SdyRecordsFunc)(gpointer owner, GStrv records);

/* Gives `on_read` the stored records before it returns. If a file cannot be read, it calls it again
 * when that has passed. */
SdyRecordStore *sdy_record_store_new(SdyWriter *writer, SdyRecordsFunc on_read, gpointer owner);
/* The records of the archive, without making a store. It needs no installed schema. */
GStrv sdy_record_store_peek(void);
/* Writes what is still waiting. */
void sdy_record_store_free(SdyRecordStore *store);

/* Both take `record`, which replaces the one with the same kind and id unless that outranks it. */
void sdy_record_store_put(SdyRecordStore *store, char *record);
void sdy_record_store_put_latest_board(SdyRecordStore *store, char *record);
void sdy_record_store_remove(SdyRecordStore *store, const char *kind, const char *id);
void sdy_record_store_clear(SdyRecordStore *store);
