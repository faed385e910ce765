/* A run of markings as one word of ASCII, each told by how it differs from the one before.
 * docs/storage.md has the format. */
#pragma once

#include "sdy-game.h"

/* A square is two letters, its row and its column: "ab" is (0, 1). */
void sdy_append_square(GString *text, SdySquare square);
void sdy_append_squares(GString *text, const SdySquareSet *squares);
/* Reads squares up to the first character that is no small letter. It fills `in_order` too, unless
 * that is NULL. FALSE if one is off the pond, cut short or repeated. */
gboolean sdy_read_squares(const char **text, int size, SdySquareSet *squares, SdySquare *in_order);

/* A trial must begin from the markings just before it. */
void sdy_move_log_append(GString *text, const GPtrArray *markings);
/* The SdyMarkings, or NULL if the text is damaged. */
GPtrArray *sdy_move_log_read(const char *text, int size);
