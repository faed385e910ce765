/* The level file: a JSON list of levels. */
#pragma once

#include "sdy-intake.h"

/* A file left with nothing but skipped texts or lists looks like a letter grid in brackets. It is
 * written with this start, which no one types, so that it opens as a level file again. */
#define SDY_LEVEL_FILE_MARK "[\t \n"

gboolean sdy_level_file_read(const char *text, SdyIntake *intake, GError **error);
GString *sdy_level_file_write(SdyPack *pack);
