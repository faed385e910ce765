/* The sentences of a hint that name rows, columns or patches. Each kind has its own whole sentence,
 * since other languages decline the three words differently. Private to the model. */
#pragma once

#include "sdy-step.h"

/* `first` may be empty. */
char *sdy_join_sentences(const char *first, const char *second);
/* Adds a sentence to a paragraph. */
void sdy_add_sentence(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "A, B and C"; or with `either`, "A, B or C". */
char *sdy_join_list(const GPtrArray *items, gboolean either);
char *sdy_list_squares(const SdySquareSet *set, gboolean either);
/* "row 3", or "patches A and C". */
char *sdy_name_units(const SdyPond *pond, SdyUnitSet units);

void sdy_add_look_at(GString *text, const SdyPond *pond, SdyUnitSet units);
void sdy_add_needs(GString *text, const SdyPond *pond, SdyUnitSet units, int ducks);
/* Follows a sentence that names the ducks. */
void sdy_add_lie_within(GString *text, const SdyPond *pond, SdyUnitSet units, int ducks);
void sdy_add_fills(GString *text, SdyUnitSet units);
void sdy_add_takes_only(GString *text, SdyUnitSet units, int ducks);
/* For patches within lines or lines within patches, before any square is ruled out. */
void sdy_add_wholly_within(GString *text, const SdyPond *pond, SdyUnitSet inner, SdyUnitSet outer);
void sdy_add_is_full(GString *text, const SdyPond *pond, SdyUnitSet unit);

/* The short forms for the way to a dead end. `number` is the duck's place in the chain,
 * and `square` has the numbers that people see. */
void sdy_add_only_square(GString *text, const SdyPond *pond, SdyUnitSet unit, int number,
                         SdySquare square);
void sdy_add_only_fit(GString *text, const SdyPond *pond, SdyUnitSet units, int number,
                      SdySquare square);
void sdy_add_leave_room(GString *text, const SdyPond *pond, SdyUnitSet units, const char *squares);
