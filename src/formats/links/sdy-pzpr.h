/* The pzprv3 file that puzz.link saves. */
#pragma once

#include "sdy-pond.h"

/* Whether the text starts as such a file does, for any kind of puzzle. */
gboolean sdy_pzpr_recognise(const char *text);
/* Both need a text that is recognised. The file ends at a blank line after its pond, or where the
 * next one starts. */
SdyPond *sdy_pzpr_read(const char *text, GError **error);
const char *sdy_pzpr_find_end(const char *text);
