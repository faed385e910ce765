/* One entry of a level file, read and written. */
#pragma once

#include "sdy-collector.h"
#include "sdy-json-scanner.h"

#include <json-glib/json-glib.h>

/* The count in the object's "ducks", or in "stars" or "queens" as other programs call it. */
int sdy_find_count_member(SdySpan object, int otherwise);

/* In both, `file_ducks` is the count of a level that states none: 1, unless the file says so. */

/* `json` comes from sdy_json_mend(). On failure `entry` still has the name, if there is one. */
gboolean sdy_level_entry_read(JsonParser *parser, SdySpan json, int file_ducks,
                              SdyFoundLevel *entry, GError **error);
void sdy_level_entry_write(GString *out, SdyLevel *level, int file_ducks);
