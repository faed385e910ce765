/* The one way in: every format is recognised here, by its content. */
#pragma once

#include "sdy-format-error.h"
#include "sdy-pack.h"

typedef enum {
  SDY_FORMAT_JSON,
  SDY_FORMAT_TEXT,
  SDY_FORMAT_PUZZLINK,
  SDY_FORMAT_SBN,
} SdyFormat;

typedef struct {
  int ducks; /* for input that gives no duck count; 0 to work it out */
  /* Called on the importing thread with a fraction from 0 to 1, unless NULL. */
  void (*progress)(double fraction, gpointer data);
  gpointer progress_data;
} SdyImportOptions;

typedef struct {
  SdyPack *pack; /* untitled; it also lists the entries that were skipped */
  SdyFormat format;
  GPtrArray *warnings; /* sentences about what was changed on the way in */
  GPtrArray *guessed;  /* the SdyLevels whose duck count was worked out */
} SdyImport;

/* These block, and are safe on any thread. `options` may be NULL. An error's message gives the
 * cause but not the file's name. */
SdyImport *sdy_import_bytes(GBytes *bytes, const SdyImportOptions *options,
                            GCancellable *cancellable, GError **error);
SdyImport *sdy_import_file(GFile *file, const SdyImportOptions *options, GCancellable *cancellable,
                           GError **error);
/* Reads a whole input, refusing one past the size limit without holding it. */
GBytes *sdy_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *sdy_read_file(GFile *file, GCancellable *cancellable, GError **error);
void sdy_import_free(SdyImport *import);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyImport, sdy_import_free)
