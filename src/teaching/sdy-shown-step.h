/* A move with all that it takes to show it: a worked example, or a drill's answer or reason. */
#pragma once

#include "sdy-frames.h"

/* Draw the position with automatic crosses on, unless the technique is SDY_TECHNIQUE_CLEAR. */
typedef struct {
  SdyPond *pond;
  SdyPosition *position;  /* before the move, and before any notes that are made for it */
  SdyTechnique technique; /* the latest in the ladder of all its steps */
  SdyStep *move;          /* the step that settles squares; of a run, the first */
  GPtrArray *frames;      /* SdyFrame; at least one */
} SdyShownStep;

/* The last of the steps is the move, and any before it make notes. */
SdyShownStep *sdy_shown_step_new(const SdyPond *pond, const SdyPosition *position,
                                 SdyStep *const *steps, guint count);
SdyShownStep *sdy_shown_step_copy(const SdyShownStep *shown);
void sdy_shown_step_free(SdyShownStep *shown);

/* Of the moves that solve the pond, the one with this technique that teaches it best. NULL if there
 * is none, or if cancelled. It searches, so it is for another thread. */
SdyShownStep *sdy_show_clearest_step(const SdyPond *pond, SdyTechnique technique,
                                     GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyShownStep, sdy_shown_step_free)
