/* Reasoning by counting. Every duck joins a line to a patch, and a row to a column, so the needs
 * of the one kind of unit must be matched by those of the other. This sees at once what takes a
 * search exponential time, such as twelve patches confined to eleven rows. */
#pragma once

#include "sdy-search-board.h"

/* How lines are joined into strips. A patch often has less room in two adjacent lines together than
 * in each alone, so pairs tell most where ducks are crowded. */
typedef enum {
  SDY_STRIPS_SINGLE,
  SDY_STRIPS_PAIRED,
  SDY_STRIPS_PAIRED_FROM_SECOND,
} SdyStrips;

/* One way to match: the strips of an axis against their partners, which are the patches or, for
 * single rows, the columns. */
typedef struct {
  int axis;
  SdyStrips strips;
  SdyUnitKind partner_kind;
  /* The ducks that each strip last sent to each partner. Any values will do, but the next board is
   * much like the last, so they save most of the work. */
  guint8 sent[SDY_MAX_SIZE][SDY_MAX_UNITS];
} SdyMatching;

/* Closes the squares that no matching uses, and fills those that every matching fills. FALSE at a
 * dead end, for which no one unit is to blame. */
gboolean sdy_matching_prune(SdyMatching *matching, SdySearchBoard *board);
