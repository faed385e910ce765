#include "sdy-proof.h"

#include "sdy-apply-techniques.h"
#include "sdy-inferences.h"
#include "techniques/sdy-counting.h"
#include "techniques/sdy-crowding.h"
#include "techniques/sdy-fit.h"
#include "techniques/sdy-overlap.h"
#include "techniques/sdy-squeeze.h"

#include <gio/gio.h>

const Inference *
find_contradiction(const Board *board, SdyTechniqueSet techniques, GArray *inferences)
{
  /* Crowding reports none. */
  SdyTechniqueSet untried = without_pair(techniques) & ~SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_CROWDING);
  const Inference *found = NULL;

  while (untried != 0 && found == NULL) {
    untried = collect_easiest(board, untried, inferences);
    found = easiest_inference(inferences, TRUE);
  }
  return found;
}

/* Looks again at the units of an earlier inference, on a board where it may no longer hold. */
static const Inference *
find_again(const Board *board, const Inference *earlier, GArray *inferences)
{
  const SdyReason *reason = &earlier->reason;
  Board collector = start_collecting(board, inferences);

  if (earlier->technique == SDY_TECHNIQUE_OVERLAP || earlier->technique == SDY_TECHNIQUE_IMBALANCE)
    examine_overlap(&collector, reason->subject, reason->at_least);
  else if (reason->other.members != 0)
    examine_count(&collector, reason->subject, reason->other);
  else if (__builtin_popcount(reason->subject.members) == 2)
    examine_squeeze(&collector, reason->subject);
  else if (earlier->technique == SDY_TECHNIQUE_CROWDING)
    examine_crowding(&collector, first_unit(board->masks, reason->subject));
  else
    examine_fit(&collector, first_unit(board->masks, reason->subject));

  for (guint i = 0; i < inferences->len; i++) {
    Inference *inference = &g_array_index(inferences, Inference, i);

    inference->trimmed = earlier->trimmed;
    if (earlier->trimmed)
      inference->crosses = bits_and(inference->crosses, earlier->crosses);
    if (sdy_technique_is_contradiction(inference->technique) ||
        bits_meet(inference->ducks, earlier->ducks) ||
        bits_meet(inference->crosses, earlier->crosses))
      return inference;
  }
  return NULL;
}

/* Applies those of `inferences` that still hold, but for the one at `skip`, and adds them to
 * `proof`. Returns whether they ended in a contradiction. */
static gboolean
replay(Board *board, const GArray *inferences, guint skip, GArray *proof)
{
  g_autoptr(GArray) scratch = inferences_new();

  for (guint i = 0; i < inferences->len; i++) {
    const Inference *inference =
        i == skip ? NULL : find_again(board, inference_at(inferences, i), scratch);

    if (inference == NULL)
      continue;
    g_array_append_vals(proof, inference, 1);
    if (sdy_technique_is_contradiction(inference->technique))
      return TRUE;
    apply_inference(board, inference);
  }
  return FALSE;
}

/* Each round applies all that shows at once, so the nearest contradiction is the one found. */
GArray *
find_proof(Board board, SdyTechniqueSet techniques)
{
  g_autoptr(GArray) proof = inferences_new();
  g_autoptr(GArray) found = inferences_new();

  while (!g_cancellable_is_cancelled(board.cancellable)) {
    const Inference *end = find_contradiction(&board, techniques, found);

    if (end != NULL)
      return g_array_append_vals(g_steal_pointer(&proof), end, 1);

    collect_easiest(&board, techniques, found);
    if (found->len == 0)
      break;
    if (replay(&board, found, G_MAXUINT, proof))
      return g_steal_pointer(&proof);
  }
  return NULL;
}

/* Replaces `proof` by its replay, if that still reaches a contradiction. */
static gboolean
replace_by_replay(Board board, GArray **proof, guint skip)
{
  g_autoptr(GArray) replayed = inferences_new();

  if (g_cancellable_is_cancelled(board.cancellable) || !replay(&board, *proof, skip, replayed))
    return FALSE;
  g_array_unref(*proof);
  *proof = g_steal_pointer(&replayed);
  return TRUE;
}

void
shorten_proof(const Board *start, GArray **proof)
{
  for (guint skip = (*proof)->len - 1; skip-- > 0;) {
    if (replace_by_replay(*start, proof, skip))
      skip = MIN(skip, (*proof)->len - 1);
  }
}

void
trim_proof(const Board *start, GArray **proof)
{
  for (guint i = 0; i < (*proof)->len; i++) {
    if (inference_at(*proof, i)->reason.other.members != 0)
      continue;
    FOR_EACH_BIT (square, inference_at(*proof, i)->crosses) {
      if (i >= (*proof)->len)
        return;

      Inference *inference = &g_array_index(*proof, Inference, i);
      const Bits crosses = inference->crosses;
      inference->trimmed = TRUE;
      inference->crosses = bits_without(crosses, square);
      if (!replace_by_replay(*start, proof, G_MAXUINT))
        inference->crosses = crosses;
    }
  }
}

int
proof_length(const GArray *proof)
{
  int length = 0;

  for (guint i = 0; i < proof->len; i++) {
    const Inference *inference = inference_at(proof, i);
    const int units = size_of_count(inference->reason.subject, inference->reason.other);

    length += (bits_any(inference->crosses) ? 3 : 1) + units;
    length += inference->technique == SDY_TECHNIQUE_OVERLAP ? 6 : 0;
  }
  return length;
}
