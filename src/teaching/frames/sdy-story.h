/* Makes the frames of one hint, in order. Whatever draws on a frame returns a mention of it, and
 * only a mention can become a chip, so a sentence names nothing that is not drawn. */
#pragma once

#include "sdy-frame.h"
#include "sdy-step.h"

#define SDY_NO_BADGE ((SdyBadge){ "" })

typedef struct {
  SdyChipKind kind;
  SdySquareSet squares;
  SdyUnits
      units; /* those that it has whole, which a screen reader hears in place of their squares */
  int n_notes;
} SdyMention;

typedef struct {
  const SdyPond *pond;
  GPtrArray *frames;
  SdyFrame *frame;        /* the last of them */
  SdyPosition *real;      /* before anything was supposed */
  gboolean is_off_board;  /* that is not the position on the board, so each frame brings it along */
  SdyPosition *position;  /* with all that has been supposed */
  SdySquareSet open;      /* its open squares */
  GArray *supposed_ducks; /* SdySquare */
  gboolean is_following;  /* on the way to a dead end, where what a step settles is only supposed */
} SdyStory;

void sdy_story_begin(SdyStory *story, const SdyPond *pond, const SdyPosition *position);
/* The next frames are over this position, and suppose nothing. */
void sdy_story_move_to(SdyStory *story, const SdyPosition *position);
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
                             SdyBadge badge);
/* Outlines each patch and each run of neighbouring lines, with the ducks that it lacks as its
 * badge, and the open squares of each note. */
SdyMention sdy_story_outline_side(SdyStory *story, SdyOutlineRole role, const SdyCounts *side);
/* Outlines its groups as holding one duck at most, or `exactly` one; or else the whole with its
 * room. */
SdyMention sdy_story_outline_room(SdyStory *story, const SdyRoom *room, gboolean exactly);
/* Adds to that term of the running count. The term that is begun first comes first. */
void sdy_story_count(SdyStory *story, SdyTerm term, int ducks);

/* These hold from this frame on. The crosses that a supposed duck brings show on this frame only
 * after sdy_story_show_ruled_out(), which mentions those that are new. */
SdyMention sdy_story_suppose_ducks(SdyStory *story, const SdySquareSet *squares);
SdyMention sdy_story_suppose_crosses(SdyStory *story, const SdySquareSet *squares);
SdyMention sdy_story_show_ruled_out(SdyStory *story);
/* From the next frame on. */
void sdy_story_stop_supposing(SdyStory *story);
/* Draws marks that the step makes, in place of anything supposed on those squares. One of the two
 * is NULL. */
SdyMention sdy_story_conclude(SdyStory *story, const SdySquareSet *ducks,
                              const SdySquareSet *crosses);

int sdy_story_count_lacking(const SdyStory *story, SdyUnits units);
