/* The level file: a JSON list of levels. */
#pragma once

#include "sdy-intake.h"

gboolean sdy_level_file_read(const char *text, SdyIntake *intake, GError **error);
GString *sdy_level_file_write(SdyPack *pack);
