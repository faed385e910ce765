/* A text of letter grids, links and codes, in any mix. */
#pragma once

#include "sdy-collector.h"

/* Fails when no pond could be read. `format` gets that of the first pond. */
gboolean sdy_text_read(const char *text, SdyCollector *collector, SdyFormat *format,
                       GError **error);
