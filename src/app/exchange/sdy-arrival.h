/* What becomes of levels once they have been read. */
#pragma once

#include "sdy-window.h"

/* Takes `import`. `file` is NULL for pasted or dropped text. */
void sdy_welcome_import(SdyWindow *window, SdyImport *import, GFile *file);
