/* Writing levels as text, in any format that can carry them. */
#pragma once

#include "sdy-import.h"

/* The text has no final newline; JSON is one object. Fails, with the reason, when the format
 * cannot carry the level. */
char *sdy_export_level(SdyLevel *level, SdyFormat format, GError **error);
/* The whole pack as a level file, with the entries that were skipped on loading. */
GBytes *sdy_export_pack(SdyPack *pack);
/* A level's or a pack's name as one safe file name, without an extension. */
char *sdy_file_name_for(const char *name);
