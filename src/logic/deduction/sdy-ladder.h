/* The ladder of techniques. Its code, in ladder/, is compiled for three widths of bitboard, so
 * that a small pond does not pay for the room that the largest needs. */
#pragma once

#include "sdy-deduce.h"

/* All take finished ponds only. */
typedef struct {
  SdyDeduction (*deduce)(const SdyPond *pond, SdyTechnique last, GCancellable *cancellable);
  /* The easiest step from these marks, or NULL. Squares that the ducks rule out count as crossed.
   * With `doomed`, a contradiction of any kind is preferred to a step. */
  SdyStep *(*find_step)(const SdyPond *pond, const SdyPosition *position, gboolean doomed,
                        GCancellable *cancellable);
  /* A contradiction with the few steps that lead to it from the empty pond, or NULL. */
  SdyStep *(*refute)(const SdyPond *pond, GCancellable *cancellable);
} SdyLadder;

extern const SdyLadder sdy_ladder_small;  /* up to 11 × 11 */
extern const SdyLadder sdy_ladder_medium; /* up to 16 × 16 */
extern const SdyLadder sdy_ladder_large;

/* sdy_deduce() with the techniques up to `last`. Tight fit always comes with last square. */
SdyDeduction sdy_deduce_up_to(const SdyPond *pond, SdyTechnique last, GCancellable *cancellable);
/* The step that a player at this position should hear, or NULL where logic stops. */
SdyStep *sdy_find_step(const SdyPond *pond, const SdyPosition *position, gboolean auto_crosses,
                       GCancellable *cancellable);
/* Gives away a duck of `solution` that the position lacks. */
SdyStep *sdy_reveal_duck(const SdyPond *pond, const SdyPosition *position,
                         const SdySquareSet *solution);
