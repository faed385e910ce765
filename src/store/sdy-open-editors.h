/* The editors of the user's levels. Each one's Undo and Redo are kept on disk, so they outlast
 * leaving the level, quitting and a kill. */
#pragma once

#include "sdy-editor.h"
#include "sdy-library.h"
#include "sdy-writer.h"

typedef struct SdyOpenEditors SdyOpenEditors;

/* `folder` is as for sdy_library_new(). */
SdyOpenEditors *sdy_open_editors_new(SdyWriter *writer, SdyLibrary *library, const char *folder);
/* Blocks until every history is written. */
void sdy_open_editors_free(SdyOpenEditors *self);
/* Lends the level's editor. A new one gets its steps from earlier runs a moment later. */
SdyEditor *sdy_open_editors_get(SdyOpenEditors *self, SdyPack *pack, SdyLevel *level);
/* Blocks until those steps have arrived. */
void sdy_open_editors_wait(SdyOpenEditors *self);
