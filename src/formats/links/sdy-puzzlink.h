/* Addresses of puzz.link and pzv.jp. */
#pragma once

#include "sdy-collector.h"

/* Whether the word is meant as such an address, even a broken one or one of another puzzle. */
gboolean sdy_puzzlink_recognise(const char *word);
SdyPond *sdy_puzzlink_read(const char *word, SdyCollector *collector, GError **error);
char *sdy_puzzlink_write(const SdyPond *pond, GError **error);
