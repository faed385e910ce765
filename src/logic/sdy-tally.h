/* The count that proves a step of SDY_TECHNIQUE_TALLY. docs/cli.md has its arithmetic. */
#pragma once

#include "sdy-square.h"

enum {
  SDY_MOST_UNITS_IN_TALLY = 6
};

/* Rows come first, then columns, then patches, each in order. A unit that counts twice is listed
 * twice. */
typedef struct {
  int count;
  SdyUnit units[SDY_MOST_UNITS_IN_TALLY];
  int lacking[SDY_MOST_UNITS_IN_TALLY]; /* the ducks that each lacks, after any supposition */
  int ducks;                            /* their sum */
} SdyTallySide;

typedef struct {
  /* If so, the step settles one square, and the count supposes the opposite of that and finds too
   * little room. If not, the room is just enough. */
  gboolean supposes;
  SdyTallySide needs;
  SdyTallySide room;
  GArray *blocks; /* SdySquare: the top left square of each 2 × 2 */
} SdyTally;

SdyTally *sdy_tally_new(void);
void sdy_tally_free(SdyTally *tally);
/* The ducks that its units with room and its blocks can hold. */
int sdy_tally_get_room(const SdyTally *tally);
