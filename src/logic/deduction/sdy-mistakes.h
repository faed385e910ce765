/* Finds the marks that keep a position from being solved. */
#pragma once

#include "sdy-deduce.h"

typedef enum {
  SDY_MARKS_SOUND,
  SDY_MARKS_WRONG,
  SDY_MARKS_UNDECIDED,
} SdyMarksVerdict;

/* What logic alone says of a position: sound if it arrives at every mark, wrong if it arrives at
 * the opposite of one. */
SdyMarksVerdict sdy_judge_by_logic(const SdyDeduction *deduction, const SdyPosition *position);

/* The members are those of an SdyHint. */
typedef struct {
  SdySquareSet wrong; /* empty if the budget ran out before any was found */
  int last_sound;
  gboolean only_together;
} SdyMistakes;

/* For a present position that no solution allows. FALSE when the pond itself has no solution. */
gboolean sdy_find_mistakes(const SdyPond *pond, const GPtrArray *positions, SdyMistakes *mistakes,
                           GCancellable *cancellable);
