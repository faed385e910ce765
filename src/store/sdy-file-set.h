/* A folder of small files of one kind, each replaced whole through the writer. Of several versions
 * of a file that are waiting, only the last is written. A file that could not be loaded is never
 * written over: it is first renamed to NAME.unread. */
#pragma once

#include "sdy-writer.h"

typedef struct {
  const char *suffix; /* of every file's name, such as ".moves" */
  /* Runs on another thread, so a value must not change once it has been put. */
  GBytes *(*to_bytes)(gconstpointer value);
  /* NULL if the bytes are damaged. */
  gpointer (*from_bytes)(GBytes *bytes, gpointer data);
  GDestroyNotify free_value;
  /* As in SdySaverKind; `owner` is the set. */
  char *(*say_failure)(gpointer owner, const char *cause);
} SdyFileKind;

typedef struct SdyFileSet SdyFileSet;

SdyFileSet *sdy_file_set_new(SdyWriter *writer, const char *folder, const SdyFileKind *kind);
/* Flushes first. */
void sdy_file_set_free(SdyFileSet *self);
/* What `from_bytes` makes of the latest version, written yet or not; or NULL. It blocks. */
gpointer sdy_file_set_load(SdyFileSet *self, const char *name, gpointer data);
/* Takes `value`. NULL removes the file. */
void sdy_file_set_put(SdyFileSet *self, const char *name, gpointer value);
void sdy_file_set_remove_all(SdyFileSet *self);
