/* The sentences of a hint that name rows, columns or patches. Each kind has its own whole sentence,
 * since other languages decline the three words differently. Private to this folder. */
#pragma once

#include "sdy-step.h"

/* Adds a sentence to a paragraph. */
void sdy_add_sentence(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "A", "A and B" or "A, B and C". */
char *sdy_join_list(const GPtrArray *items);

void sdy_add_look_at(GString *text, const SdyPond *pond, SdyUnitSet units);
void sdy_add_needs(GString *text, const SdyPond *pond, SdyUnitSet units, int ducks);
/* Follows a sentence that names the ducks. */
void sdy_add_lie_within(GString *text, const SdyPond *pond, SdyUnitSet units, int ducks);
void sdy_add_fills(GString *text, SdyUnitSet units);
void sdy_add_takes_only(GString *text, SdyUnitSet units, int ducks);
/* These take a single unit. */
void sdy_add_is_full(GString *text, const SdyPond *pond, SdyUnitSet unit);
void sdy_add_forced_duck(GString *text, const SdyPond *pond, SdyUnitSet unit, int number,
                         SdySquare square);
