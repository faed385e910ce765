/* Makes the frames of one hint, in order. Whatever draws on a frame returns a mention of it, and
 * only a mention can become a chip, so a sentence names nothing that is not drawn. Private to this
 * folder. */
#pragma once

#include "sdy-frame.h"
#include "sdy-step.h"

/* Units of any kinds, with a bit for each index. */
typedef struct {
  guint32 of_kind[SDY_UNIT_PATCH + 1];
} SdyUnits;

typedef struct {
  SdyChipKind kind;
  SdySquareSet squares;
  SdyUnits units; /* if it is whole units, which a screen reader then hears in place of squares */
} SdyMention;

typedef struct {
  const SdyPond *pond;
  GPtrArray *frames;
  SdyFrame *frame;        /* the last of them */
  SdySquareSet real_open; /* the open squares before anything was supposed */
  SdyPosition *position;  /* with all that has been supposed */
  SdySquareSet open;      /* its open squares */
  GArray *supposed_ducks; /* SdySquare */
} SdyStory;

void sdy_story_begin(SdyStory *story, const SdyPond *pond, const SdyPosition *position);
/* Returns the frames. */
GPtrArray *sdy_story_end(SdyStory *story);

/* The next frame starts with only the suppositions on it, or as a copy of the last picture. */
void sdy_story_new_frame(SdyStory *story);
void sdy_story_build_on_frame(SdyStory *story);
/* Adds a whole sentence to the frame. Its marks <1> and <2> become chips for the two mentions,
 * either of which may be NULL. */
void sdy_story_say(SdyStory *story, const SdyMention *first, const SdyMention *second,
                   const char *format, ...) G_GNUC_PRINTF(4, 5);

void sdy_story_light(SdyStory *story, const SdySquareSet *squares);
SdyMention sdy_story_outline(SdyStory *story, SdyOutlineRole role, const SdySquareSet *squares,
                             int badge);
/* Outlines each patch and each run of neighbouring lines, with the ducks that it lacks as its
 * badge. With the role of a shade, it shades their open squares too. */
SdyMention sdy_story_outline_units(SdyStory *story, SdyOutlineRole role, SdyUnits units);
/* Outlines each SdySquareSet as holding one duck at most. */
SdyMention sdy_story_outline_groups(SdyStory *story, const GArray *groups);
void sdy_story_erase_outlines(SdyStory *story, SdyOutlineRole role);
/* Shades those of the squares that are open, once more. */
SdyMention sdy_story_shade(SdyStory *story, SdyShade shade, const SdySquareSet *squares);
/* Adds to the running count's term for that shade. The term that is begun first comes first. */
void sdy_story_count(SdyStory *story, SdyShade shade, int ducks);

/* These hold from this frame on. The crosses that a supposed duck brings show on this frame only
 * after sdy_story_show_ruled_out(), which mentions those that are new. */
SdyMention sdy_story_suppose_duck(SdyStory *story, SdySquare square);
SdyMention sdy_story_suppose_crosses(SdyStory *story, const SdySquareSet *squares);
SdyMention sdy_story_show_ruled_out(SdyStory *story);
/* Goes back to `position`, which has no suppositions, from the next frame on. */
void sdy_story_stop_supposing(SdyStory *story, const SdyPosition *position);
/* Draws what the step settles, in place of anything supposed on those squares. */
SdyMention sdy_story_conclude(SdyStory *story, const SdyStep *step);

SdySquareSet sdy_story_get_squares(const SdyStory *story, SdyUnits units);
int sdy_story_count_lacking(const SdyStory *story, SdyUnits units);

static inline SdyUnits
sdy_units_of(SdyUnitSet set)
{
  SdyUnits units = { 0 };

  units.of_kind[set.kind] = set.members;
  return units;
}
