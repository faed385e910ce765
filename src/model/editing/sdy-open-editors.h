/* The editors of the levels that have been changed since the program started, so that Undo
 * outlasts leaving one. */
#pragma once

#include "sdy-editor.h"

typedef struct SdyOpenEditors SdyOpenEditors;

SdyOpenEditors *sdy_open_editors_new(void);
void sdy_open_editors_free(SdyOpenEditors *self);
/* Lends the level's editor, which is a new one unless the level has a history. */
SdyEditor *sdy_open_editors_get(SdyOpenEditors *self, SdyPack *pack, SdyLevel *level);
