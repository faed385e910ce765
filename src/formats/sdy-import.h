/* Reading levels in any format, which is recognised by its content. */
#pragma once

#include "sdy-import-types.h"

/* These block, and are safe on any thread. `options` may be NULL. An error's message gives the
 * cause but not the file's name. */
SdyImport *sdy_import_bytes(GBytes *bytes, const SdyImportOptions *options,
                            GCancellable *cancellable, GError **error);
SdyImport *sdy_import_file(GFile *file, const SdyImportOptions *options, GCancellable *cancellable,
                           GError **error);
/* For a picture from sdy_vision_load() in which the user has pointed the pond out. It fails only
 * when it is cancelled. */
SdyImport *sdy_import_picture_within(GdkPixbuf *picture, const SdyCorners *corners, int size,
                                     const SdyImportOptions *options, GCancellable *cancellable,
                                     GError **error);
/* Reads a whole input, refusing one past the size limit without holding it. */
GBytes *sdy_read_stream(GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *sdy_read_file(GFile *file, GCancellable *cancellable, GError **error);
