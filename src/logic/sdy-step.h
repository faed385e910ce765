/* One deduction, as data. The same record drives hints, highlights, grading and generation. */
#pragma once

#include "sdy-pond.h"

typedef enum {
  SDY_TECHNIQUE_CLEAR,  /* the squares that a duck rules out */
  SDY_TECHNIQUE_REVEAL, /* no technique applies: a duck taken from the solver's answer */
} SdyTechnique;

/* One move in a what-if: the supposed duck first, then each duck that it forces. */
typedef struct {
  SdySquare duck;
} SdyChainLink;

typedef struct {
  SdyTechnique technique;
  SdySquareSet ducks;         /* newly settled as ducks */
  SdySquareSet crosses;       /* newly settled as empty */
  SdySquareSet region;        /* where to look: all squares of the units that the reason is about */
  SdySquareSet evidence;      /* the squares that justify the step */
  GArray *groups;             /* SdySquareSet: blocks that each hold at most one duck, or NULL */
  GArray *chain;              /* SdyChainLink, or NULL when the step is no what-if */
  SdySquareSet chain_crosses; /* what the supposition rules out on the way */
  SdySquareSet dead_end;      /* the units left without room, in a what-if or a contradiction */
} SdyStep;

void sdy_step_free(SdyStep *step);
/* The untranslated keyword that JSON output uses. */
const char *sdy_technique_get_keyword(SdyTechnique technique);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SdyStep, sdy_step_free)
