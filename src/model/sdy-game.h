/* One attempt at a level: the position with its history, the clock and the help taken.
 *
 * Signals: "changed" after any change to the position, a drag's previews included, and then
 * "won" when a finished move solves the pond. A won game takes no more moves. */
#pragma once

#include "sdy-level.h"
#include "sdy-position.h"

typedef enum {
  SDY_CLICK_DUCK,  /* places or removes a duck */
  SDY_CLICK_CROSS, /* places or removes a cross */
  SDY_CLICK_CYCLE, /* cross, duck, empty */
} SdyClick;

#define SDY_TYPE_GAME (sdy_game_get_type())
G_DECLARE_FINAL_TYPE(SdyGame, sdy_game, SDY, GAME, GObject)

SdyGame *sdy_game_new(SdyLevel *level);
SdyGame *sdy_game_new_resumed(SdyLevel *level, const SdyPosition *position, gint64 milliseconds,
                              guint hints);

SdyLevel *sdy_game_get_level(SdyGame *self);
const SdyPond *sdy_game_get_pond(SdyGame *self);
const SdyPosition *sdy_game_get_position(SdyGame *self);
/* The SdyPositions that led here, the present one last. */
GPtrArray *sdy_game_dup_positions(SdyGame *self);
gboolean sdy_game_is_won(SdyGame *self);

void sdy_game_click(SdyGame *self, SdySquare square, SdyClick click);
/* Makes `position` the next move. */
void sdy_game_play(SdyGame *self, const SdyPosition *position);
/* Clears the pond as one move. The clock runs on, or undoing it would cheat the best time. */
void sdy_game_restart(SdyGame *self);

/* Crosses out all the squares dragged over so far, or erases their crosses if the drag began on
 * one. Ducks stay. */
void sdy_game_drag(SdyGame *self, SdySquare start, const SdySquareSet *squares);
void sdy_game_end_drag(SdyGame *self);
void sdy_game_cancel_drag(SdyGame *self);
gboolean sdy_game_is_dragging(SdyGame *self);

gboolean sdy_game_can_undo(SdyGame *self);
gboolean sdy_game_can_redo(SdyGame *self);
void sdy_game_undo(SdyGame *self);
void sdy_game_redo(SdyGame *self);

void sdy_game_set_clock_running(SdyGame *self, gboolean running);
gint64 sdy_game_get_milliseconds(SdyGame *self);
void sdy_game_count_hint(SdyGame *self);
guint sdy_game_get_hints(SdyGame *self);
