#include "sdy-inferences.h"

Board
start_collecting(const Board *board, GArray *inferences)
{
  Board collector = *board;

  collector.collected = inferences;
  g_array_set_size(inferences, 0);
  return collector;
}

/* How hard an inference is to see, compared with others. */
static int
cost_to_see(const Inference *inference)
{
  const SdyReason *reason = &inference->reason;
  const int units = size_of_count(reason->subject, reason->other);
  const int gain = bits_any(inference->ducks) ? 12 : MIN(bits_count(inference->crosses), 8);

  return (int) inference->technique * 10000 + units * 100 + reason->needed * 6 +
         MIN(bits_count(inference->evidence), 30) * 2 - gain -
         (reason->subject.kind == SDY_UNIT_PATCH) - reason->whole_quota * 150;
}

const Inference *
easiest_inference(const GArray *inferences, gboolean contradiction)
{
  const Inference *best = NULL;

  for (guint i = 0; i < inferences->len; i++) {
    const Inference *inference = inference_at(inferences, i);

    if (sdy_technique_is_contradiction(inference->technique) == contradiction &&
        (best == NULL || cost_to_see(inference) < cost_to_see(best)))
      best = inference;
  }
  return best;
}
