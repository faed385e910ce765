/* Search with clause learning. It is slower to start than backtracking, but never makes the same
 * mistake twice, which decides the matter on large ponds that are crowded with ducks. */
#pragma once

#include "sdy-field.h"
#include "sdy-quest.h"

typedef struct SdyEncoding SdyEncoding;

/* States the rules for the field's open squares as clauses and bounds. */
SdyEncoding *sdy_encoding_new(const SdyField *field);
void sdy_encoding_free(SdyEncoding *encoding);
/* Searches on from where the last turn ended. */
void sdy_encoding_take_turn(SdyEncoding *encoding, SdyQuest *quest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyEncoding, sdy_encoding_free)
