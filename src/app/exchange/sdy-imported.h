/* What becomes of levels once they have been read. */
#pragma once

#include "sdy-context.h"

/* Takes `import`. `file` is NULL for pasted or dropped text. `awaited` is FALSE if the user has
 * changed pages since asking for it; the page then stays as it is. */
void sdy_take_in_import(const SdyContext *context, SdyImport *import, GFile *file,
                        gboolean awaited);
