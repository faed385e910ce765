/* Bands of neighbouring lines, and the ducks that each patch can put in one. */
#pragma once

#include "sdy-ladder-board.h"

/* The ducks that each patch can put in a band at most, or must at least. */
typedef struct {
  guint8 of_patch[SDY_MAX_PATCHES];
  int total;
  guint64 counted; /* of least shares, those above 0; of greatest, those that are a patch's all */
} Shares;

typedef struct {
  SdyUnits lines;
  Bits squares; /* closed ones too */
  int need;
  guint64 split; /* the patches with open squares on both sides */
  Shares least;
  Shares most;
} Band;

/* Calls `examine` for each band, until it returns FALSE; it must do that once it has placed a duck.
 * A band that starts or ends with a full line is left out, since it says no more than the band
 * without that. */
void for_each_band(const Board *board, gboolean (*examine)(const Band *band, gpointer data),
                   gpointer data) PER_WIDTH(for_each_band);
