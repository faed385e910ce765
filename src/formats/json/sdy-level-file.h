/* The level file: a JSON list of levels. */
#pragma once

#include "sdy-collector.h"

/* A level file with only skipped entries, such as ["ABBC", "ABBC"], could be taken for a letter
 * grid in brackets. It is written with this unusual white space, so that it opens as a level file
 * again. */
#define SDY_LEVEL_FILE_MARK "[\t \n"

gboolean sdy_level_file_read(const char *text, SdyCollector *collector, GError **error);
GString *sdy_level_file_write(SdyPack *pack);
