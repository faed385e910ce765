/* The bookkeeping for a band of rows or columns. It adds up what is on the board, and never
 * reasons. All numbers are of the ducks still to be placed. */
#pragma once

#include "sdy-pond.h"
#include "sdy-position.h"

typedef struct {
  SdyUnitKind kind; /* SDY_UNIT_ROW or SDY_UNIT_COLUMN */
  int first;
  int last;
} SdyBand;

/* The three counts divide the band's open squares among them. */
typedef struct {
  SdySquareSet squares; /* all of the band */
  int needed;
  SdyCount patches; /* those whose open squares are all in the band */
  SdyCount notes;   /* those in the band that overlap neither those patches nor each other */
  SdyCount rest;    /* its `most` is negative when the others take too many */
} SdyBandCount;

SdyBandCount sdy_count_band(const SdyPond *pond, const SdyPosition *position, SdyBand band);
