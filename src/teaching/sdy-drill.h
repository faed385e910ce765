/* A drill: a position where one technique is the easiest move, for the player to find. Making and
 * judging both search, so they are for another thread. Neither changes the drill. */
#pragma once

#include "sdy-shown-step.h"

typedef struct {
  SdyShownStep *answer; /* the pond, the position, and one right move with its frames */
  const char *prompt;   /* translated */
  SdyMark mark;         /* the kind of mark that the answer makes, to start the player with */
  SdySquareSet solution;
} SdyDrill;

/* There are drills for every lesson of sdy-lessons.h. NULL if cancelled. */
SdyDrill *sdy_drill_new(SdyTechnique technique, int ducks, guint64 seed, GCancellable *cancellable);
/* A drill is atomically reference counted. */
SdyDrill *sdy_drill_ref(SdyDrill *drill);
void sdy_drill_unref(SdyDrill *drill);

typedef enum {
  SDY_DRILL_RIGHT,   /* the technique gives this move, whether or not it is the drill's answer */
  SDY_DRILL_NOT_YET, /* the solution agrees, but it takes more than this one step to know */
  SDY_DRILL_WRONG,
  SDY_DRILL_SETTLED, /* the square was settled from the start, so this is no move */
} SdyDrillVerdict;

typedef struct {
  SdyDrillVerdict verdict;
  const char *text; /* translated */
  /* The reason, over the drill's position: why the move is right, or why its opposite is. NULL
   * when no single step settles the square. */
  SdyShownStep *reason;
} SdyDrillJudgement;

/* `mark` is a duck or a cross. NULL if cancelled. */
SdyDrillJudgement *sdy_drill_judge(const SdyDrill *drill, SdySquare square, SdyMark mark,
                                   GCancellable *cancellable);
void sdy_drill_judgement_free(SdyDrillJudgement *judgement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyDrill, sdy_drill_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyDrillJudgement, sdy_drill_judgement_free)
