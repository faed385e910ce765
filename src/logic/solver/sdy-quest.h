/* One call of sdy_solve: what was asked, and what has been spent and found so far.
 *
 * Searches take turns on a quest, and so may find a solution twice. It remembers the first few to
 * count them once. Whichever search finds more than those is doing well, and its turn never ends.
 */
#pragma once

#include "sdy-solver.h"

enum {
  SDY_QUEST_MEMORY = 32
};

typedef struct {
  const SdySolveOptions *options;
  GCancellable *cancellable;
  SdySolveResult result;
  gboolean over;
  guint64 turn_end; /* in steps */
  int n_earlier;    /* how many of the remembered solutions are from before this turn */
  SdySquareSet remembered[SDY_QUEST_MEMORY];
} SdyQuest;

void sdy_quest_init(SdyQuest *quest, const SdySolveOptions *options, GCancellable *cancellable);
void sdy_quest_begin_turn(SdyQuest *quest, guint64 steps);
/* Pays for one step. FALSE means that the turn or the whole quest is over. */
gboolean sdy_quest_step(SdyQuest *quest);
/* Takes a solution. FALSE means that no more are wanted. */
gboolean sdy_quest_record(SdyQuest *quest, const SdySquareSet *solution);
/* Says that a search has been through every possibility. */
void sdy_quest_finish(SdyQuest *quest);
