/* Turns the pointer, touch and keys into a board's gestures, zooming and panning.
 *
 * The board then emits "gesture" (const SdyGesture *), and "key" (const SdyGesture *), which
 * returns whether the key was used. */
#pragma once

#include "sdy-board.h"

/* A press is followed by a click, by drags and a drop, or by a cancel. */
typedef enum {
  SDY_GESTURE_PRESS,
  SDY_GESTURE_CLICK,
  SDY_GESTURE_DRAG,
  SDY_GESTURE_DROP,
  SDY_GESTURE_CANCEL,
  /* On the bank at the end of `line`. A hover that has left the bank has no squares. */
  SDY_GESTURE_BANK_HOVER,
  SDY_GESTURE_BANK_CLICK,
  SDY_GESTURE_BANK_DRAG, /* along the bank, from `line` to the line of `end` */
  SDY_GESTURE_TRACK,     /* the pressed pointer has moved, perhaps within one square */
} SdyGesturePhase;

typedef struct {
  SdyGesturePhase phase;
  SdySquare start;      /* for a key, the cursor */
  SdySquareSet squares; /* all that it has passed over */
  SdyUnit line;
  SdySquare end;          /* where a drag is now */
  graphene_point_t point; /* where the pointer is, in squares from the pond's corner */
  gboolean secondary;     /* the secondary button, or a long press */
  gboolean repeated;      /* the second press of a double click */
  gboolean by_keys;
  GdkModifierType modifiers;
  guint keyval; /* as sdy_get_latin_key gives it */
} SdyGesture;

/* Also gives `view` the actions zoom.* and read.*, with their shortcuts. */
void sdy_board_take_input(SdyBoard *board, GtkWidget *view);
