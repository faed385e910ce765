/* Ways from a sound position to one square, and from a wrong one to a dead end. */
#pragma once

#include "sdy-step.h"

#include <gio/gio.h>

/* The fewest SdySteps that were found to settle the square, which has no mark. Unless `reached`,
 * they only lead towards it. */
GPtrArray *sdy_find_way_to(const SdyPond *pond, const SdyPosition *position, SdySquare square,
                           gboolean *reached, GCancellable *cancellable);
/* A step of SDY_FORM_PROOF, or NULL if logic meets no dead end soon. */
SdyStep *sdy_follow_to_dead_end(const SdyPond *pond, const SdyPosition *position,
                                GCancellable *cancellable);
