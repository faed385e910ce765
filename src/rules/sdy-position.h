/* A position: the ducks, in the order they were placed, and the player's own crosses.
 * Immutable and atomically reference counted, like a pond. */
#pragma once

#include "sdy-square.h"

typedef enum {
  SDY_MARK_NONE,
  SDY_MARK_CROSS,
  SDY_MARK_DUCK,
} SdyMark;

typedef struct SdyPosition SdyPosition;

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
gboolean sdy_position_is_empty(const SdyPosition *position);
/* Whether the marks are the same, in whatever order they were made. */
gboolean sdy_position_equal(const SdyPosition *a, const SdyPosition *b);

SdyPosition *sdy_position_with_mark(const SdyPosition *position, SdySquare square, SdyMark mark);
SdyPosition *sdy_position_with_marks(const SdyPosition *position, const SdySquareSet *squares,
                                     SdyMark mark);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyPosition, sdy_position_unref)
