#include "sdy-proof.h"

#include "sdy-apply-techniques.h"
#include "sdy-argument.h"

#include <gio/gio.h>

static gboolean reaches_goal(Board board, const GArray *proof, guint first, Bits goal,
                             GArray *replayed);

/* The steps since a note was found may have left one unit saying as much. */
static gboolean
is_news(const Board *board, int index)
{
  const Note rest = rest_of_note(board, index);

  for (int unit = 0; unit < board->masks->n_units; unit++) {
    if (rest.least > 0
            ? board->need[unit] >= rest.least && bits_within(open_in(board, unit), rest.squares)
            : board->need[unit] <= rest.most && bits_within(rest.squares, open_in(board, unit)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
holds(const Board *board, Inference *inference)
{
  if (inference->form == SDY_FORM_NOTE && !is_news(board, inference->note))
    return FALSE;
  if (inference->form != SDY_FORM_PROOF)
    return recheck(board, inference);
  return bits_meet(inference->crosses, board->open) &&
         reaches_goal(suppose(board, bits_first(inference->crosses)), inference->proof, 0, NO_BITS,
                      NULL);
}

gboolean
extend_proof(Board *board, Inference inference, GArray *proof)
{
  if (!holds(board, &inference))
    return FALSE;
  if (proof != NULL)
    g_array_append_val(proof, inference);
  apply_inference(board, &inference);
  return sdy_technique_is_contradiction(inference.technique);
}

/* Applies those inferences from `first` on that still hold, and adds them to `replayed` unless that
 * is NULL. */
static gboolean
reaches_goal(Board board, const GArray *proof, guint first, Bits goal, GArray *replayed)
{
  for (guint i = first; i < proof->len; i++) {
    if (extend_proof(&board, *inference_at(proof, i), replayed))
      return TRUE;
  }
  return bits_any(goal) && !bits_meet(goal, board.open);
}

/* Each round applies all that shows at once, so the nearest contradiction is the one found. */
GArray *
find_dead_end(Board board, SdyTechniqueSet techniques)
{
  g_autoptr(GArray) proof = inferences_new();
  g_autoptr(GArray) found = inferences_new();

  while (!g_cancellable_is_cancelled(board.cancellable)) {
    const guint length = proof->len;
    Inference end;

    if (find_contradiction(&board, techniques, &end))
      return g_array_append_val(proof, end), g_steal_pointer(&proof);

    collect_easiest(&board, techniques, found);
    for (guint i = 0; i < found->len; i++) {
      if (extend_proof(&board, *inference_at(found, i), proof))
        return g_steal_pointer(&proof);
    }
    if (proof->len == length)
      break;
  }
  return NULL;
}

/* The board before each inference. */
static Board *
list_boards(const Board *start, const GArray *proof)
{
  Board *boards = g_new(Board, proof->len + 1);

  boards[0] = *start;
  for (guint i = 0; i < proof->len; i++) {
    boards[i + 1] = boards[i];
    apply_inference(&boards[i + 1], inference_at(proof, i));
  }
  return boards;
}

/* Replaces all from `index` on by the replay from `first` on, if that still reaches the goal. */
static gboolean
replace_by_replay(const Board *board, GArray *proof, guint index, guint first, Bits goal,
                  GArray *scratch)
{
  if (!reaches_goal(*board, proof, first, goal, g_array_set_size(scratch, 0)))
    return FALSE;
  g_array_append_vals(g_array_set_size(proof, index), scratch->data, scratch->len);
  return TRUE;
}

/* From the last to the first, so that each replay is of the few that have been kept. */
void
shorten_proof(const Board *start, Bits goal, GArray *proof)
{
  g_autofree Board *boards = list_boards(start, proof);
  g_autoptr(GArray) scratch = inferences_new();

  for (guint i = proof->len; i-- > 0 && !g_cancellable_is_cancelled(start->cancellable);)
    replace_by_replay(&boards[i], proof, i, i + 1, goal, scratch);
}

void
trim_proof(const Board *start, Bits goal, GArray *proof)
{
  g_autofree Board *boards = list_boards(start, proof);
  g_autoptr(GArray) scratch = inferences_new();

  for (guint i = proof->len; i-- > 0;) {
    const SdyStepForm form = inference_at(proof, i)->form;

    FOR_EACH_BIT (square, form == SDY_FORM_FIT || form == SDY_FORM_PART_FIT
                              ? inference_at(proof, i)->crosses
                              : NO_BITS) {
      if (i >= proof->len)
        continue;

      Inference *inference = inference_at(proof, i);
      const Inference before = *inference;
      if (!bits_has(inference->crosses, square) || bits_count(inference->crosses) == 1)
        continue;
      inference->crosses = bits_without(inference->crosses, square);
      inference->spare_crosses = bits_with(inference->spare_crosses, square);
      if (!replace_by_replay(&boards[i], proof, i, i, goal, scratch))
        *inference = before;
    }
  }
}

int
proof_length(const GArray *proof)
{
  int length = 0;

  for (guint i = 0; i < proof->len; i++) {
    const Inference *inference = inference_at(proof, i);

    length += 8 + 2 * (size_of_side(&inference->needs) + size_of_side(&inference->room));
    length +=
        (bits_any(inference->crosses) ? 2 : 0) + (inference->form == SDY_FORM_PART_FIT ? 10 : 0);
    length +=
        inference->technique > SDY_TECHNIQUE_SQUEEZE && inference->technique <= SDY_TECHNIQUE_REVEAL
            ? 8
            : 0;
    length += inference->proof != NULL ? proof_length(inference->proof) : 0;
  }
  return length;
}
