/* Finds the marks that keep a position from being solved. */
#pragma once

#include "sdy-deduce.h"
#include "sdy-hint.h"

typedef enum {
  SDY_MARKS_SOUND,
  SDY_MARKS_WRONG,
  SDY_MARKS_UNDECIDED,
} SdyMarksVerdict;

/* What logic alone says of a position: sound if it arrives at every mark, wrong if it arrives at
 * the opposite of one. */
SdyMarksVerdict sdy_judge_by_logic(const SdyDeduction *deduction, const SdyPosition *position);

/* For a present position that no solution allows. Sets the hint's kind to a mistake, with its
 * details; or to no solution, or unknown. */
void sdy_find_mistakes(const SdyPond *pond, const GPtrArray *positions, SdyHint *hint,
                       GCancellable *cancellable);
