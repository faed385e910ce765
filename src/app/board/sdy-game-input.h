/* Turns a board's gestures and keys into a game's moves. */
#pragma once

#include "sdy-board-input.h"
#include "sdy-tools.h"

typedef enum {
  SDY_TOOL_DUCK,
  SDY_TOOL_CROSS,
  SDY_TOOL_NOTE,
  SDY_TOOL_HIGHLIGHT,
} SdyPlayTool;

typedef struct {
  SdyPlayTool tool;
  int colour;            /* of the highlight */
  SdyBound bound;        /* of the note */
  gboolean click_cycles; /* the duck tool goes from cross to duck to empty */
} SdyToolChoice;

void sdy_game_take_gesture(SdyGame *game, const SdyGesture *gesture, const SdyToolChoice *choice);
/* Returns whether the key was used. */
gboolean sdy_game_take_key(SdyGame *game, const SdyGesture *key);
/* Crosses out the rest of the square's row, column or patch. */
void sdy_game_cross_out_around(SdyGame *game, SdySquare square, SdyUnitKind kind);
