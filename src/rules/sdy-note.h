/* What is left of a note. It is derived from the position, so taking a duck or a cross off brings
 * the note back. */
#pragma once

#include "sdy-pond.h"
#include "sdy-position.h"

typedef enum {
  SDY_NOTE_OPEN,
  SDY_NOTE_MET,    /* it has its ducks, and too many would not fit */
  SDY_NOTE_BROKEN, /* it has too many ducks, or no room for those that it lacks */
} SdyNoteState;

/* The few characters that stand for a count's ducks on the board. */
typedef struct {
  char text[8];
} SdyBadge;

/* "2", "≥1", "≤1" or "1–2". */
SdyBadge sdy_badge_for(int least, int most);
/* The other way. */
void sdy_badge_read(const char *text, int *least, int *most);

/* Sets `rest` to the open squares and the ducks still to go there. Where no more than the least
 * would fit, that is its most too. A broken note is left whole. `open` is sdy_open_squares of the
 * position. */
SdyNoteState sdy_note_get_rest(const SdyCount *note, const SdyPond *pond,
                               const SdyPosition *position, const SdySquareSet *open,
                               SdyCount *rest);
