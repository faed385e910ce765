/* The next steps from a player's marks, which it takes to be right; sdy-hint.h checks them first.
 * To the ladder's steps it adds crossing what a duck rules out, and revealing a duck. */
#pragma once

#include "sdy-step-query.h"

#include <gio/gio.h>

/* The SdySteps to the next duck, or to the query's square, each to be taken after the one before.
 * They use no harder technique than they must, and leave out what that square does not rest on. A
 * contradiction comes last. Where the goal is too far to see they only lead towards it, and where
 * logic stops there are none.
 *
 * Without SDY_TECHNIQUE_CLEAR among the techniques, what the ducks rule out counts as crossed. With
 * it, crossing those comes first, as a step by itself. */
GPtrArray *sdy_plan_steps(const SdyPond *pond, const SdyPosition *position,
                          const SdyStepQuery *query, GCancellable *cancellable);
/* Gives away a duck of `solution` that the position lacks. */
SdyStep *sdy_reveal_duck(const SdyPond *pond, const SdyPosition *position,
                         const SdySquareSet *solution);
