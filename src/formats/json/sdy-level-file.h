/* The level file: a JSON list of levels. */
#pragma once

#include "sdy-collector.h"

/* A level file with only skipped entries, such as ["ABBC", "ABBC"], could be taken for a letter
 * grid in brackets. It is written with this unusual white space, so that it opens as a level file
 * again. */
#define SDY_LEVEL_FILE_MARK "[\t \n"

/* Whether JSON has a "grid" of rows as a level file has them, even if it is broken, and not
 * one of marks. */
gboolean sdy_level_file_has_grid(const char *text);
gboolean sdy_level_file_read(const char *text, SdyCollector *collector, GError **error);
GString *sdy_level_file_write(SdyPack *pack);
