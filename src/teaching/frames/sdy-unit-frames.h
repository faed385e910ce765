/* The sentences of frames that name rows, columns or patches. Each kind has its own whole sentence,
 * since other languages decline the words differently. Private to this folder. */
#pragma once

#include "sdy-story.h"

/* `units` is a mention of whole units. */
void sdy_tell_needs(SdyStory *story, const SdyMention *units, int ducks);
void sdy_tell_takes_only(SdyStory *story, const SdyMention *units, int ducks);
void sdy_tell_lie_within(SdyStory *story, const SdyMention *squares, const SdyMention *units,
                         int ducks);
/* For a single unit. */
void sdy_tell_is_full(SdyStory *story, const SdyMention *unit);
void sdy_tell_would_fill(SdyStory *story, const SdyMention *duck, const SdyMention *filled);
/* What the last supposed duck rules out, if anything. With `name_filled`, it also names the row,
 * column or patch that the duck fills, where that alone explains the crosses that it does not
 * touch. */
void sdy_tell_ruled_out(SdyStory *story, const SdyMention *crosses, gboolean name_filled);
