/* Writing levels as text, in any format that can carry them. */
#pragma once

#include "sdy-import.h"

/* The text has no final newline; JSON is one object. Fails, with the reason, when the format
 * cannot carry the level. For Penpa+ it solves the pond, which can take seconds. */
char *sdy_export_level(SdyLevel *level, SdyFormat format, GError **error);
/* The whole pack as a level file, with the entries that were skipped on loading. */
GBytes *sdy_export_pack(SdyPack *pack);
