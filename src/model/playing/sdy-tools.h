/* What the player's tools do to a game. Each call is one move, or the preview of one. */
#pragma once

#include "sdy-game.h"

/* The squares that a drag has passed over so far. */
typedef struct {
  SdySquare start;
  SdySquareSet squares;
  /* Made with Shift and the arrows. Tapping them makes a run of such drags, each starting where the
   * last ended, so these add to what is there and never erase. */
  gboolean by_keys;
  SdySquare end; /* where it is now */
} SdyDrag;

/* What a note says of its number. */
typedef enum {
  SDY_BOUND_EXACTLY,
  SDY_BOUND_AT_LEAST,
  SDY_BOUND_AT_MOST,
} SdyBound;

/* These erase instead if the drag began on such a mark. Ducks stay, and so do highlights of
 * other colours. */
void sdy_game_drag_crosses(SdyGame *game, const SdyDrag *drag);
/* Fills the rectangle between the ends of the drag. */
void sdy_game_drag_highlight(SdyGame *game, const SdyDrag *drag, int colour);
/* Notes one duck in the squares. */
void sdy_game_drag_note(SdyGame *game, const SdyDrag *drag, SdyBound bound);

void sdy_game_toggle_highlight(SdyGame *game, SdySquare square, int colour);
void sdy_game_clear_highlights(SdyGame *game);
/* These three change the latest note that shows on the square, and are FALSE if there is none.
 * A note with another bound takes this one. Otherwise it gets one more duck, or goes if that would
 * not fit or would say nothing. */
gboolean sdy_game_raise_note(SdyGame *game, SdySquare square, SdyBound bound);
/* With no ducks, it removes the note. */
gboolean sdy_game_set_note_ducks(SdyGame *game, SdySquare square, int ducks);
gboolean sdy_game_set_note_bound(SdyGame *game, SdySquare square, SdyBound bound);
/* Takes off the duck or cross; failing that a note; failing that the highlights. */
void sdy_game_clear_square(SdyGame *game, SdySquare square);
/* Crosses out the empty squares of the unit, but for those in a note that is still open. */
void sdy_game_cross_out_rest(SdyGame *game, SdyUnit unit);

typedef enum {
  SDY_TRIAL_KEEP,
  SDY_TRIAL_TAKE_BACK,
  SDY_TRIAL_REFUTE, /* takes it back, and crosses out its first duck */
} SdyTrialEnd;

void sdy_game_begin_trial(SdyGame *game);
/* Ends the innermost trial. */
void sdy_game_end_trial(SdyGame *game, SdyTrialEnd end);
