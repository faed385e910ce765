/* Lists of inferences, as GArrays. */
#pragma once

#include "sdy-ladder-board.h"

/* Empties the list, and returns a copy of the board that adds to it whatever is reported. */
Board start_collecting(const Board *board, GArray *inferences) PER_WIDTH(start_collecting);
/* The easiest to see of the contradictions, or else of the others; NULL when there is none. */
const Inference *easiest_inference(const GArray *inferences, gboolean contradiction)
    PER_WIDTH(easiest_inference);

static inline GArray *
inferences_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(Inference));
}

static inline const Inference *
inference_at(const GArray *inferences, guint index)
{
  return &g_array_index(inferences, Inference, index);
}
