/* Making a level of what the vision layer reads in a picture. */
#pragma once

#include "sdy-import-types.h"

/* In both, `options` is not NULL. */
SdyImport *sdy_import_picture_bytes(GBytes *bytes, const SdyImportOptions *options,
                                    GCancellable *cancellable, GError **error);
/* Takes ownership of `reading`. Fails only when it is cancelled. */
SdyImport *sdy_import_picture_reading(SdyPictureReading *reading, const SdyImportOptions *options,
                                      GCancellable *cancellable, GError **error);
