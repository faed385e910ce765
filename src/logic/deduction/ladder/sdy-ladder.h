/* The ladder: the techniques, tried from the easiest up. This is the only header of its folder that
 * others include. The folder is compiled for three widths of bitboard, so that a small pond does
 * not pay for the room that the largest needs. */
#pragma once

#include "sdy-deduction.h"
#include "sdy-step-query.h"

#include <gio/gio.h>

/* All take every painted patch as finished, and no pond with more patches than rows. */
typedef struct {
  SdyDeduction (*deduce)(const SdyPond *pond, SdyTechniqueSet techniques,
                         GCancellable *cancellable);
  /* The easiest step from these marks, or NULL. Squares that the ducks rule out count as crossed.
   */
  SdyStep *(*find_step)(const SdyPond *pond, const SdyPosition *position, const SdyStepQuery *query,
                        GCancellable *cancellable);
  /* A contradiction with the few steps that lead to it from the empty pond, or NULL. */
  SdyStep *(*prove_no_solution)(const SdyPond *pond, GCancellable *cancellable);
  SdyRoom (*measure_room)(const SdyPond *pond, const SdySquareSet *squares, int limit);
} SdyLadder;

/* By the number of 64-bit words in a bitboard. */
extern const SdyLadder sdy_ladder_2;
extern const SdyLadder sdy_ladder_4;
extern const SdyLadder sdy_ladder_11;

static inline const SdyLadder *
sdy_ladder_for(const SdyPond *pond)
{
  const int squares = sdy_pond_get_size(pond) * sdy_pond_get_size(pond);

  return squares <= 2 * 64 ? &sdy_ladder_2 : squares <= 4 * 64 ? &sdy_ladder_4 : &sdy_ladder_11;
}
