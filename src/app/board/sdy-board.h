/* The board: it shows a scene and reports gestures, and knows nothing of playing or editing.
 *
 * Signals: "gesture" (const SdyGesture *), and "key" (const SdyGesture *), which returns whether
 * the key was used. It scrolls when zoomed, so it belongs in a GtkScrolledWindow. */
#pragma once

#include "sdy-scene.h"

#include <gtk/gtk.h>

/* A press is followed by a click, by drags and a drop, or by a cancel. */
typedef enum {
  SDY_GESTURE_PRESS,
  SDY_GESTURE_CLICK,
  SDY_GESTURE_DRAG,
  SDY_GESTURE_DROP,
  SDY_GESTURE_CANCEL,
} SdyGesturePhase;

typedef struct {
  SdyGesturePhase phase;
  SdySquare start;      /* for a key, the cursor */
  SdySquareSet squares; /* all that it has passed over */
  gboolean secondary;   /* the secondary button, or a long press */
  gboolean with_control;
  guint keyval;
} SdyGesture;

#define SDY_TYPE_BOARD (sdy_board_get_type())
G_DECLARE_FINAL_TYPE(SdyBoard, sdy_board, SDY, BOARD, GtkWidget)

void sdy_board_set_scene(SdyBoard *self, const SdyScene *scene);
/* Back to the whole pond in view, with the cursor in the corner. */
void sdy_board_reset(SdyBoard *self);
/* Multiplies the zoom; 0 fits the pond again. */
void sdy_board_zoom(SdyBoard *self, double factor);
/* Gives the view the actions zoom.in, zoom.out and zoom.fit, with their shortcuts. */
void sdy_board_offer_zoom(SdyBoard *self, GtkWidget *view);
/* Scrolls a zoomed board to the first of the squares. */
void sdy_board_reveal(SdyBoard *self, const SdySquareSet *squares);
/* The ducks hop for joy, unless animations are off. */
void sdy_board_celebrate(SdyBoard *self);
