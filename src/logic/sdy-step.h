/* One deduction, as data. The same record drives hints, highlights, grading and generation. */
#pragma once

#include "sdy-pond.h"
#include "sdy-position.h"
#include "sdy-tally.h"
#include "sdy-technique.h"

/* Units of one kind: bit i stands for the one with index i. */
typedef struct {
  SdyUnitKind kind;
  guint32 members;
} SdyUnitSet;

/* The units and numbers that a step's sentences are made from. */
typedef struct {
  SdyUnitSet subject; /* the units that the reason starts from */
  int needed;         /* the ducks that they still need */
  SdyUnitSet other;   /* the units that they lie within; in an overlap, the patch in question */
  int available;      /* the ducks that there is room for, in a contradiction or in the leftover */

  gboolean in_blocks;   /* as many of the step's groups show that there is room for no more */
  gboolean after_steps; /* a contradiction that rests on steps too many to tell */

  /* Only for an overlap or an imbalance, whose subject is the band. */
  gboolean at_least;           /* whether the shares are least numbers, or else greatest */
  guint8 shares[SDY_MAX_SIZE]; /* the ducks that each other patch puts in the band */
  int quota;            /* so the patch has this many in the band; with `at_least`, outside it */
  gboolean whole_quota; /* which is all that the patch needs, and rules out its other part */
} SdyReason;

typedef struct {
  SdyTechnique technique;
  SdyReason reason;
  SdySquareSet ducks;         /* newly settled as ducks */
  SdySquareSet crosses;       /* newly settled as empty */
  SdySquareSet region;        /* where to look: all squares of the units that the reason is about */
  SdySquareSet evidence;      /* the squares that justify the step */
  SdySquareSet leftover;      /* what a duck on the first cross would leave of the evidence */
  GArray *groups;             /* SdySquareSet: blocks that each hold at most one duck, or NULL */
  GArray *chain;              /* SdySquare: a supposed duck, then each that it forces; or NULL */
  GPtrArray *consequences;    /* SdyStep: the way to the dead end, which comes last; or NULL */
  SdySquareSet chain_crosses; /* what is ruled out on the way to a dead end */
  SdySquareSet dead_end;      /* the units left without room, in a what-if or a contradiction */
  SdyTally *tally; /* for a tally, in place of `reason`; its groups go with its blocks. Or NULL */
} SdyStep;

SdyStep *sdy_step_new(SdyTechnique technique);
void sdy_step_free(SdyStep *step);
/* The position with the step's ducks and crosses added. */
SdyPosition *sdy_step_apply(const SdyStep *step, const SdyPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyStep, sdy_step_free)
