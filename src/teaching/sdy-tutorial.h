/* The tutorial: two tiny ponds, and what to say about any position on them. */
#pragma once

#include "sdy-level.h"
#include "sdy-position.h"

typedef enum {
  SDY_TUTORIAL_RULES,   /* each duck teaches one rule */
  SDY_TUTORIAL_CROSSES, /* crosses, and then a first win */
  SDY_N_TUTORIAL_PARTS,
} SdyTutorialPart;

/* Its texts are translated, and last as long as the program. */
typedef struct {
  const char *title;
  const char *text;
  SdySquareSet place; /* the squares that the text is about */
  gboolean secret;    /* the player should find the place, and is shown it only on asking */
  gboolean mistake;   /* the place is a duck that must go */
  gboolean solved;
  double progress; /* through the whole tutorial, from 0 to 1 */
} SdyAdvice;

SdyLevel *sdy_tutorial_dup_level(SdyTutorialPart part);
SdyAdvice sdy_tutorial_advise(SdyTutorialPart part, const SdyPosition *position);
