/* Writes whole files on another thread. Of several versions of a file that are waiting, only the
 * last is written. One that cannot be written is kept, and tried again with the next. */
#pragma once

#include <glib.h>

typedef struct SdyFileWriter SdyFileWriter;
/* Runs on the other thread. */
typedef GBytes *(*SdyContentsFunc)(gpointer data);

SdyFileWriter *sdy_file_writer_new(void);
/* Flushes first. */
void sdy_file_writer_free(SdyFileWriter *self);
void sdy_file_writer_put(SdyFileWriter *self, const char *path, SdyContentsFunc make_contents,
                         gpointer data, GDestroyNotify free_data);
/* The data of the latest version of a file that is not written yet, or NULL. */
gconstpointer sdy_file_writer_peek(const SdyFileWriter *self, const char *path);
/* Blocks until every file has been tried. */
void sdy_file_writer_flush(SdyFileWriter *self);
