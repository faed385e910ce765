/* Picking the playable levels out of a file of levels. */
#pragma once

#include "sdy-pack.h"

enum {
  SDY_ANY_SIZE = 0,
};

/* The SdyLevels of that size, in file order, without drafts. The array holds a reference to each.
 * `file` is a pack as sdy_import_file() or the library gives it. */
GPtrArray *sdy_load_levels(SdyPack *file, int size);
/* The first of the SdyLevels with exactly this name, or NULL. */
SdyLevel *sdy_find_level(const GPtrArray *levels, const char *name);
gboolean sdy_level_has_size(SdyLevel *level, int size);
