/* The frames of a hint. Making them takes no search, so any thread will do. */
#pragma once

#include "sdy-frame.h"
#include "sdy-hint.h"

/* Both give an array of SdyFrame that frees them. `position` is the one that the step or the hint
 * was found in. The first frame of a step says where to look, and does not give the move away. */
GPtrArray *sdy_frames_for_step(const SdyPond *pond, const SdyPosition *position,
                               const SdyStep *step);
/* All that the frames say, with each place spelled out. */
char *sdy_say_step(const SdyPond *pond, const SdyPosition *position, const SdyStep *step);
/* Every kind of hint has at least one. */
GPtrArray *sdy_frames_for_hint(const SdyPond *pond, const SdyPosition *position,
                               const SdyHint *hint);
