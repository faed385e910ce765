/* What the editor and `check` say about a pond. All of it is pure and quick. */
#pragma once

#include "sdy-repair.h"
#include "sdy-sentences.h"
#include "sdy-solver.h"

typedef struct {
  int patches; /* in use; the pond's size is the number needed */
  int whole_patches;
  int painted;
  int squares[SDY_MAX_PATCHES]; /* by patch number */
} SdyCensus;

SdyCensus sdy_take_census(const SdyPond *pond);

/* SdyRemarks on what keeps the pond from being a puzzle: the wrong number of patches, unpainted
 * squares, too many ducks for its size, and patches too small for their ducks. Those that more
 * painting would mend by itself are not urgent. */
GArray *sdy_review_problems(const SdyPond *pond);
/* SdyRemarks on what is allowed but worth knowing: each patch that is in several pieces. */
GArray *sdy_review_notes(const SdyPond *pond);

/* The note that `pond` repeats `twin`, the pond of the level `name`, saying whether it is turned
 * or flipped. `pack_title` may be NULL. */
char *sdy_say_twin(const SdyPond *pond, const SdyPond *twin, const char *name,
                   const char *pack_title);

/* A heading such as "One solution", "2 solutions" or, unless `exact`, "At least 100 solutions". */
char *sdy_say_verdict(SdyVerdict verdict, guint64 count, gboolean exact);
/* A whole sentence, such as "This pond has more than one solution." */
const char *sdy_say_verdict_sentence(SdyVerdict verdict);

typedef enum {
  SDY_HELP_MAKE_UNIQUE,
  SDY_HELP_FINISH,
} SdyHelp;

/* How Make Unique or Finish for Me went. `changed` counts the squares that it painted. */
char *sdy_say_help_outcome(SdyHelp help, SdyRepairOutcome outcome, int changed);
