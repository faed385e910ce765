/* A step with all that it takes to show it: a worked example, a drill's answer, a line of the
 * solving path. What takes a GCancellable searches, and is for another thread. */
#pragma once

#include "sdy-frames.h"

/* Draw the position with automatic crosses on, unless the technique is SDY_TECHNIQUE_CLEAR. */
typedef struct {
  SdyPond *pond;
  SdyPosition *position;    /* before the step */
  SdyStep *step;            /* NULL only where the frames point at a mistake, or have no move */
  SdyDifficulty difficulty; /* the grade of its technique */
  GPtrArray *frames;        /* SdyFrame; at least one */
} SdyShownStep;

/* Takes `step`. */
SdyShownStep *sdy_shown_step_new(const SdyPond *pond, const SdyPosition *position, SdyStep *step);
void sdy_shown_step_free(SdyShownStep *shown);

/* What a hint would have said at a position, which may hold mistakes. What the ducks rule out
 * counts as crossed. NULL if cancelled. */
SdyShownStep *sdy_show_easiest_step(const SdyPond *pond, const SdyPosition *position,
                                    GCancellable *cancellable);
/* The SdyShownSteps from the empty pond, without those that only cross out what a duck rules out.
 * `solution` is as for sdy_explain(). A contradiction comes last. NULL if cancelled. */
GPtrArray *sdy_show_solving_path(const SdyPond *pond, const SdySquareSet *solution,
                                 GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyShownStep, sdy_shown_step_free)
