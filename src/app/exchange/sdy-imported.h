/* What becomes of levels once they have been read. */
#pragma once

#include "sdy-context.h"

/* Takes `import`. `file` is NULL for pasted or dropped text. Unless it is `awaited`, the user has
 * gone elsewhere since asking for it, and is not taken away from there. */
void sdy_take_in_import(const SdyContext *context, SdyImport *import, GFile *file,
                        gboolean awaited);
