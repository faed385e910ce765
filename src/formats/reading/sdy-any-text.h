/* Chooses the reader for a text: the level file's, the one for grids and links, or the one that
 * searches other programs' files. */
#pragma once

#include "sdy-import-types.h"

SdyImport *sdy_read_any_text(const char *text, const SdyImportOptions *options,
                             GCancellable *cancellable, GError **error);
