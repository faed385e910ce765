/* Joining squares into ever larger areas, always across the border with the lowest mean score. One
 * side that was misjudged is thus outvoted by the rest of its border. */
#pragma once

#include "sdy-measures.h"

/* An area is named by its first square. */
typedef struct {
  int kept;
  int joined;
  double score;
} SdyMerge;

typedef struct {
  int n_squares;
  SdyMerge steps[SDY_MAX_SQUARES - 1]; /* until one area is left; their scores never fall */
} SdyMerges;

void sdy_merges_init(SdyMerges *self, const SdyMeasures *measures, SdyCue cue);
/* The step that leaves this many areas. */
const SdyMerge *sdy_merges_get_step(const SdyMerges *self, int n_areas);
/* How clearly the joining stops at this many areas: the next step's score over the last one's. */
double sdy_merges_get_gap(const SdyMerges *self, int n_areas);
/* Fills in each square's area when this many are left. */
void sdy_merges_get_areas(const SdyMerges *self, int n_areas, int *areas);
