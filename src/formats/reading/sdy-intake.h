/* Gathers what a reader finds, so that names, limits and progress work alike in every format. */
#pragma once

#include "sdy-import.h"

typedef struct SdyIntake SdyIntake;

/* A level as a reader found it. */
typedef struct {
  char *name; /* NULL when it has none */
  SdyPond *pond;
  gboolean draft;
  gboolean lacks_ducks; /* the source gave no duck count */
  char *extras;
} SdyEntry;

void sdy_entry_clear(SdyEntry *entry);

SdyIntake *sdy_intake_new(const SdyImportOptions *options, GCancellable *cancellable);
void sdy_intake_free(SdyIntake *self);

/* A reader calls this before each entry, and stops when it fails. */
gboolean sdy_intake_advance(SdyIntake *self, double fraction, GError **error);
void sdy_intake_add(SdyIntake *self, const SdyEntry *entry);
/* `name` and `json` may be NULL. */
void sdy_intake_skip(SdyIntake *self, const char *name, const char *cause, const char *json);
void sdy_intake_warn(SdyIntake *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The number of entries so far, skipped ones included. */
guint sdy_intake_get_n_entries(const SdyIntake *self);
/* Settles the duck counts and repeated names. Fails only when it is cancelled. */
SdyImport *sdy_intake_finish(SdyIntake *self, SdyFormat format, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyIntake, sdy_intake_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SdyEntry, sdy_entry_clear)
