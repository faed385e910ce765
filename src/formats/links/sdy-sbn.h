/* SBN, Star Battle Lab's code. */
#pragma once

#include "sdy-pond.h"

/* Whether the word starts as a code does. The rest may still be broken. */
gboolean sdy_sbn_recognise(const char *word);
/* Both need a word that is recognised. */
gboolean sdy_sbn_is_valid(const char *word);
SdyPond *sdy_sbn_read(const char *word, GError **error);
char *sdy_sbn_write(const SdyPond *pond, GError **error);
