/* Ponds in other programs' JSON, source code and markup. They are found by their shape, and get a
 * count or a name only from a field that says so. */
#pragma once

#include "sdy-collector.h"

/* Whether the text gives a key a value in brackets or quotes, or has tags. */
gboolean sdy_source_recognise(const char *text);
/* Fails with SDY_FORMAT_ERROR_NOT_A_POND when there is no pond in it, not even a broken one. */
gboolean sdy_source_read(const char *text, SdyCollector *collector, GError **error);
