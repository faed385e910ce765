/* A position: the ducks, in the order they were placed, the player's own crosses, and notes.
 * Immutable and atomically reference counted, like a pond. */
#pragma once

#include "sdy-count.h"

typedef enum {
  SDY_MARK_NONE,
  SDY_MARK_CROSS,
  SDY_MARK_DUCK,
} SdyMark;

typedef struct SdyPosition SdyPosition;

/* Declares `note`, and goes from the oldest to the latest. */
#define SDY_FOR_EACH_NOTE(note, position)                                                          \
  for (const SdyCount *note = sdy_position_next_note((position), NULL); note != NULL;              \
       note = sdy_position_next_note((position), note))

/* The ducks must be distinct. `crosses` may be NULL; a cross under a duck is dropped. */
SdyPosition *sdy_position_new(const SdySquare *ducks, int n_ducks, const SdySquareSet *crosses);
SdyPosition *sdy_position_new_empty(void);
SdyPosition *sdy_position_ref(const SdyPosition *position);
void sdy_position_unref(SdyPosition *position);

const SdySquare *sdy_position_get_ducks(const SdyPosition *position);
int sdy_position_get_n_ducks(const SdyPosition *position);
const SdySquareSet *sdy_position_get_duck_set(const SdyPosition *position);
const SdySquareSet *sdy_position_get_crosses(const SdyPosition *position);
SdyMark sdy_position_get_mark(const SdyPosition *position, SdySquare square);
/* The latest is last. No two are on the same squares. */
const SdyCount *sdy_position_get_notes(const SdyPosition *position);
int sdy_position_get_n_notes(const SdyPosition *position);
/* The one after `note`, or the first after NULL; NULL after the last. */
const SdyCount *sdy_position_next_note(const SdyPosition *position, const SdyCount *note);
/* The note on exactly those squares, or NULL. */
const SdyCount *sdy_position_find_note(const SdyPosition *position, const SdySquareSet *squares);
gboolean sdy_position_is_empty(const SdyPosition *position);
/* Whether the marks and notes are the same, in whatever order they were made. */
gboolean sdy_position_equal(const SdyPosition *a, const SdyPosition *b);

SdyPosition *sdy_position_with_mark(const SdyPosition *position, SdySquare square, SdyMark mark);
SdyPosition *sdy_position_with_marks(const SdyPosition *position, const SdySquareSet *squares,
                                     SdyMark mark);
/* It replaces any note on exactly those squares. One on no squares is dropped. */
SdyPosition *sdy_position_with_note(const SdyPosition *position, const SdyCount *note);
SdyPosition *sdy_position_without_note(const SdyPosition *position, const SdySquareSet *squares);
/* The ducks and crosses of `position`, with the notes of `other`; with none if that is NULL. */
SdyPosition *sdy_position_with_notes_of(const SdyPosition *position, const SdyPosition *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyPosition, sdy_position_unref)
