/* Depth-first search on copies of the field. It costs next to nothing to start. */
#pragma once

#include "sdy-field.h"
#include "sdy-quest.h"

typedef struct {
  SdyQuest *quest;
  SdyField *root;
  guint64 dead_ends; /* since the last solution */

  guint64 blame[SDY_N_KINDS][SDY_MAX_UNITS]; /* the dead ends that each unit has caused */
} SdyBacktrack;

/* Searches from the root until the turn is over. The root keeps what was settled about it: every
 * solution that it no longer allows has been recorded. */
void sdy_backtrack_take_turn(SdyBacktrack *search);
