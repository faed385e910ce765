#include "sdy-make-step.h"

#include "sdy-inferences.h"
#include "techniques/sdy-tally-count.h"
#include "techniques/sdy-what-if.h"

/* Adds blocks that show why no more than `count` ducks fit, where blocks can show it. */
static gboolean
add_groups(const PondMasks *masks, Bits squares, int count, SdyStep *step)
{
  g_autoptr(GArray) groups =
      count < bits_count(squares) ? split_into_groups(masks, (Demand){ squares }, count) : NULL;

  if (groups == NULL)
    return FALSE;
  if (step->groups == NULL)
    step->groups = g_steal_pointer(&groups);
  else
    g_array_append_vals(step->groups, groups->data, groups->len);
  return TRUE;
}

/* Shows why the patches that stick out of a band have the shares that they do. */
static void
add_limits_of_shares(const Board *board, const SdyReason *reason, SdyStep *step)
{
  const PondMasks *masks = board->masks;
  const Bits band = squares_of(masks, reason->subject);

  for (int patch = 0; patch < masks->size; patch++) {
    const int unit = SDY_UNIT_PATCH * masks->size + patch;
    const int share = reason->shares[patch];
    const Bits squares = open_in(board, unit);

    if (share > 0 && reason->at_least)
      add_groups(masks, bits_minus(squares, band), board->need[unit] - share, step);
    else if (share > 0 && share < board->need[unit])
      add_groups(masks, bits_and(squares, band), share, step);
  }
}

/* Shows why the evidence lacks room: as it is, without the first duck's square, or after a duck on
 * the first of the crosses. */
static void
add_lack_of_room(const Board *board, const Inference *inference, SdyStep *step)
{
  const PondMasks *masks = board->masks;
  const Bits crosses = bits_and(inference->crosses, board->wanted);
  Bits squares = inference->evidence;

  if (bits_any(inference->ducks))
    squares = bits_without(squares, bits_first(inference->ducks));
  if (bits_any(crosses)) {
    /* Each has a reason of its own, so those that nobody asked about are left out. */
    step->crosses = to_set(masks, crosses);
    squares = bits_minus(squares, settled_by_duck(board, bits_first(crosses)));
    step->leftover = to_set(masks, squares);
  }
  step->reason.available = room_in(masks, squares, inference->reason.needed);
  step->reason.in_blocks = add_groups(masks, squares, step->reason.available, step);
}

static gboolean
is_about_room(const Inference *inference)
{
  switch (inference->technique) {
  case SDY_TECHNIQUE_TIGHT_FIT:
  case SDY_TECHNIQUE_CROWDING:
  case SDY_TECHNIQUE_SQUEEZE:
  case SDY_TECHNIQUE_NO_ROOM:
    return TRUE;
  case SDY_TECHNIQUE_OVERLAP:
    return !inference->reason.whole_quota;
  default:
    return FALSE;
  }
}

SdyStep *
make_step(const Board *board, const Inference *inference)
{
  const PondMasks *masks = board->masks;
  SdyStep *step = sdy_step_new(inference->technique);
  const Bits subject = squares_of(masks, inference->reason.subject);

  step->reason = inference->reason;
  step->ducks = to_set(masks, inference->ducks);
  step->crosses = to_set(masks, inference->crosses);
  step->region = to_set(masks, bits_or(subject, squares_of(masks, inference->reason.other)));
  step->evidence = to_set(masks, inference->evidence);
  if (is_about_room(inference))
    add_lack_of_room(board, inference, step);
  if (inference->technique == SDY_TECHNIQUE_TALLY)
    add_tally(board, inference, step);
  add_limits_of_shares(board, &inference->reason, step);
  if (sdy_technique_is_contradiction(inference->technique))
    step->dead_end = to_set(masks, subject);
  return step;
}

static void
add_to_chain(const PondMasks *masks, SdyStep *step, int square)
{
  const SdySquare place = square_at(masks, square);

  if (step->chain == NULL)
    step->chain = g_array_new(FALSE, FALSE, sizeof(SdySquare));
  g_array_append_val(step->chain, place);
}

/* Follows the proof from `board` on. Of the squares in `open` that are ruled out on the way, only
 * those in the proof's own units are shown. */
static void
add_proof(SdyStep *step, Board board, Bits open, const GArray *proof)
{
  const PondMasks *masks = board.masks;
  Bits shown = NO_BITS;

  step->consequences = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_step_free);
  for (guint i = 0; i < proof->len; i++) {
    const Inference *inference = inference_at(proof, i);

    shown = bits_or(shown, bits_minus(squares_of(masks, inference->reason.subject), board.open));
    g_ptr_array_add(step->consequences, make_step(&board, inference));
    if (bits_any(inference->ducks))
      add_to_chain(masks, step, bits_first(inference->ducks));
    apply_inference(&board, inference);
  }

  const SdyStep *end = g_ptr_array_index(step->consequences, proof->len - 1);
  step->chain_crosses = to_set(masks, bits_minus(bits_and(shown, open), board.ducks));
  step->evidence = end->evidence;
  step->groups = end->groups != NULL ? g_array_ref(end->groups) : NULL;
  step->dead_end = end->dead_end;
  step->region = end->region;
}

SdyStep *
make_what_if_step(const Board *board, const Inference *what_if, const GArray *proof)
{
  const int supposed = bits_first(what_if->crosses);
  SdyStep *step = make_step(board, what_if);

  add_to_chain(board->masks, step, supposed);
  add_proof(step, suppose(board, supposed), board->open, proof);
  sdy_set_unite(&step->region, &step->crosses);
  return step;
}

SdyStep *
make_no_solution_step(const Board *board, const GArray *proof)
{
  const Inference *end = inference_at(proof, proof->len - 1);
  SdyStep *step = sdy_step_new(end->technique);

  step->reason = end->reason;
  add_proof(step, *board, board->open, proof);
  return step;
}
