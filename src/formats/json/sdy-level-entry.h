/* One entry of a level file, read and written. */
#pragma once

#include "sdy-collector.h"
#include "sdy-json-text.h"

#include <json-glib/json-glib.h>

/* `json` comes from sdy_json_mend(). On failure `entry` still has the name, if there is one. */
gboolean sdy_level_entry_read(JsonParser *parser, SdySpan json, SdyFoundLevel *entry,
                              GError **error);
void sdy_level_entry_write(GString *out, SdyLevel *level);
