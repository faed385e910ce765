/* A player's note: "this many ducks in these squares". What is left of it is derived from the
 * position, so taking a duck or a cross off brings it back. */
#pragma once

#include "sdy-pond.h"
#include "sdy-position.h"

enum {
  SDY_MOST_DUCKS_IN_NOTE = 3
};

typedef struct {
  SdySquareSet squares;
  int ducks;
} SdyNote;

typedef enum {
  SDY_NOTE_OPEN,
  SDY_NOTE_MET,
  SDY_NOTE_BROKEN, /* it has too many ducks, or no room for those that it lacks */
} SdyNoteState;

/* Sets `rest` to the open squares and the ducks that they must hold. A broken note is left whole.
 * `open` is sdy_open_squares of the position. */
SdyNoteState sdy_note_get_rest(const SdyNote *note, const SdyPond *pond,
                               const SdyPosition *position, const SdySquareSet *open,
                               SdyNote *rest);
