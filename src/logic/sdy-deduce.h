/* Solving as a person does: explanations and grades. */
#pragma once

#include "sdy-deduction.h"
#include "sdy-position.h"
#include "sdy-step.h"

#include <gio/gio.h>

/* Applies `techniques` to the empty pond until none applies. It keeps no steps, so it is far faster
 * than sdy_explain(). Tight fit comes with last square. Nothing is deduced about an unfinished
 * pond. */
SdyDeduction sdy_deduce(const SdyPond *pond, SdyTechniqueSet techniques, GCancellable *cancellable);

/* The grade of a pond that has exactly one solution; SDY_DIFFICULTY_NONE if cancelled. It rests on
 * SDY_TECHNIQUES_1_0, so no newer technique changes it, not even from SDY_DIFFICULTY_BEYOND. */
SdyDifficulty sdy_grade(const SdyPond *pond, GCancellable *cancellable);

typedef struct {
  GPtrArray *steps;         /* SdyStep */
  SdyStep *contradiction;   /* why there is no solution, when the steps lead to that; or NULL */
  gboolean solved;          /* by logic alone, with no reveal */
  SdyDifficulty difficulty; /* that of sdy_grade(), if the steps place every duck */
} SdyExplanation;

/* The steps that hints would give from the empty pond, with every technique. Given the pond's only
 * `solution`, it reveals a duck wherever logic stops; with NULL it stops there. */
SdyExplanation *sdy_explain(const SdyPond *pond, const SdySquareSet *solution,
                            GCancellable *cancellable);
void sdy_explanation_free(SdyExplanation *explanation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyExplanation, sdy_explanation_free)
