/* What an import is given and what it returns, apart from the readers that fill it in. */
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

/* With an empty pack and no warnings. */
SdyImport *sdy_import_new(void);
void sdy_import_free(SdyImport *import);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyImport, sdy_import_free)
