/* Solving as a person does: explanations, grades and hints. */
#pragma once

#include "sdy-position.h"
#include "sdy-step.h"

#include <gio/gio.h>

typedef struct {
  gboolean solved;       /* which also proves that there is exactly one solution */
  gboolean contradicted; /* which proves that there is none */
  SdyDifficulty hardest; /* the hardest grade of technique that was needed */
  SdySquareSet ducks;
  SdySquareSet open; /* the squares still undecided */
} SdyDeduction;

/* Applies the techniques up to the grade `ceiling` to the empty pond until none applies. It keeps
 * no steps, so it is the fast way in. Nothing is deduced about an unfinished pond. */
SdyDeduction sdy_deduce(const SdyPond *pond, SdyDifficulty ceiling, GCancellable *cancellable);

/* The grade of a pond that has exactly one solution; SDY_DIFFICULTY_NONE if cancelled. */
SdyDifficulty sdy_grade(const SdyPond *pond, GCancellable *cancellable);

typedef struct {
  GPtrArray *steps;       /* SdyStep */
  SdyStep *contradiction; /* why there is no solution, when the steps lead to that; or NULL */
  gboolean solved;        /* by logic alone */
  SdyDifficulty difficulty;
} SdyExplanation;

/* The steps that hints would give from the empty pond. Given the pond's only `solution`, it
 * reveals a duck wherever logic stops; with NULL it stops there. */
SdyExplanation *sdy_explain(const SdyPond *pond, const SdySquareSet *solution,
                            GCancellable *cancellable);
void sdy_explanation_free(SdyExplanation *explanation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyExplanation, sdy_explanation_free)
