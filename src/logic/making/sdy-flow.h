/* How well a pond plays, judged by the steps of its hints. */
#pragma once

#include "sdy-making-context.h"

typedef struct {
  SdyDifficulty grade; /* SDY_DIFFICULTY_NONE if the hints need a what-if, or do not finish */
  gboolean is_thin;    /* it is hard or expert, and only one step is */
  int flaws;           /* lower is better, among ponds of one recipe; under a thousand */
} SdyFlow;

SdyFlow sdy_measure_flow(const SdyPond *pond, SdyMakingContext *context);
