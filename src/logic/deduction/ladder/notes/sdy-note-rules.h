/* What follows from some facts that need ducks and some with room: a move, or new notes. */
#pragma once

#include "sdy-facts.h"

/* An inference that settles a square, once the notes that it rests on are written down. */
typedef struct {
  Inference inference;
  int effort;
} Move;

typedef struct {
  const Board *board;
  Facts *facts;
  GArray *moves;      /* Move. Once there is one, no more notes are proposed. */
  guint first_new[2]; /* by Bound: the facts before these have been tried together already */
} NoteSearch;

/* The moves that follow when `needs` barely fits on its squares. */
void examine_fit_of(NoteSearch *search, const Fact *needs) PER_WIDTH(examine_fit_of);
/* The crosses in `room`, an "at most 1", where a duck would fill that and so crowd `needs`. */
void examine_filling(NoteSearch *search, const Fact *needs, const Fact *room)
    PER_WIDTH(examine_filling);

/* What the count says of the squares of `room` outside `needs`: they are empty, or hold at most so
 * many. That note is of `technique`. */
void examine_room_left(NoteSearch *search, SdyTechnique technique, const Fact *needs,
                       const Fact *room) PER_WIDTH(examine_room_left);
/* What it says of the squares of `needs` outside `room`, which may be empty: some of them hold at
 * least so many. */
void examine_must_hold(NoteSearch *search, SdyTechnique technique, const Fact *needs,
                       const Fact *room) PER_WIDTH(examine_must_hold);

/* Where `room`, which may be empty, and some blocks cover `needs` with one place to spare, all
 * their other squares hold at most one. */
void examine_surroundings(NoteSearch *search, const Fact *needs, const Fact *room)
    PER_WIDTH(examine_surroundings);

/* How many places are to spare if `room` takes all the ducks of `needs` that it can. It counts no
 * further than `limit`. */
int count_spare(const PondMasks *masks, const Fact *needs, const Fact *room, int limit)
    PER_WIDTH(count_spare);
