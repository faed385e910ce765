/* What the editor and `check` see in a pond without solving it. All of it is pure and quick. */
#pragma once

#include "sdy-sentences.h"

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

/* The patches that would hold all the pond's ducks. With water, that is only the most it may have.
 */
int sdy_count_patches_needed(const SdyPond *pond);
/* How many more it must have; negative when it has too many. */
int sdy_count_patches_lacking(const SdyPond *pond);
