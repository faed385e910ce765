/* The frames of each family of techniques. Those that end in `_briefly` tell a step on the way to a
 * dead end, where what it settles is only supposed. Private to this folder. */
#pragma once

#include "sdy-story.h"

/* sdy-room-frames.c. These follow a frame which says that the step's evidence must hold `ducks`. */
void sdy_tell_lack_of_room(SdyStory *story, const SdyStep *step, int ducks);
void sdy_tell_lack_of_room_briefly(SdyStory *story, const SdyStep *step, int ducks);
void sdy_tell_no_room(SdyStory *story, const SdyStep *step);

/* sdy-count-frames.c: some units within others, whether they fill or outnumber them. */
void sdy_tell_count(SdyStory *story, const SdyStep *step);
void sdy_tell_count_briefly(SdyStory *story, const SdyStep *step);
/* The same file: the patches' shares of a band. An overlap goes as far as its patch's quota. */
void sdy_tell_overlap(SdyStory *story, const SdyStep *step);
void sdy_tell_imbalance(SdyStory *story, const SdyStep *step);

/* sdy-tally-frames.c. Any supposition has been told already. */
void sdy_tell_tally(SdyStory *story, const SdyStep *step);
