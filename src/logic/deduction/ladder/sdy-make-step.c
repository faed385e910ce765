#include "sdy-make-step.h"

#include "sdy-apply-techniques.h"
#include "sdy-argument.h"
#include "sdy-cases.h"
#include "sdy-fitting.h"
#include "sdy-proof.h"

enum {
  MOST_CASES = 2, /* with a first frame and a last, that makes four */
};

static void
add_cases(const Board *board, const Inference *inference, Bits squares, int count, SdyStep *step)
{
  const int most = inference->form == SDY_FORM_FIT ? MOST_CASES : 1;
  const Cases cases = bits_any(inference->ducks)
                          ? show_ducks(board, inference, squares, count)
                          : show_crosses(board, inference, squares, count, most);

  step->part = (SdyCount){ to_set(board->masks, squares), count, SDY_NO_LIMIT };
  step->cases = cases.cases;
  step->crosses = to_set(board->masks, cases.crosses);
  step->filled = to_side(board, &cases.filled, 0);
}

static Bits
block_at(const PondMasks *masks, SdySquare corner)
{
  return bits_and(squares_of(masks, some_units(SDY_UNIT_ROW, 3U << corner.row)),
                  squares_of(masks, some_units(SDY_UNIT_COLUMN, 3U << corner.col)));
}

/* The top left square of the block that holds the group and the most of `wished`. */
static SdySquare
place_block(const PondMasks *masks, Bits group, Bits wished)
{
  const SdySquare first = square_at(masks, bits_first(group));
  SdySquare best = first;
  int most = -1;

  for (int row = MAX(first.row - 1, 0); row <= MIN(first.row, masks->size - 2); row++) {
    for (int col = MAX(first.col - 1, 0); col <= MIN(first.col, masks->size - 2); col++) {
      const Bits block = block_at(masks, (SdySquare){ row, col });

      if (bits_within(group, block) && bits_count(bits_and(block, wished)) > most) {
        best = (SdySquare){ row, col };
        most = bits_count(bits_and(block, wished));
      }
    }
  }
  return best;
}

/* A tally counts whole blocks, so it crosses their other squares too. Where no blocks show the
 * room, it is only a count of what is left. */
static void
add_blocks(const Board *board, SdyStep *step)
{
  const PondMasks *masks = board->masks;
  Bits crosses = to_bits(masks, &step->crosses);

  if (step->rest.groups == NULL) {
    step->technique = SDY_TECHNIQUE_ROOM_LEFT;
    return;
  }
  step->blocks = g_array_new(FALSE, FALSE, sizeof(SdySquare));
  for (guint i = 0; i < step->rest.groups->len; i++) {
    const Bits group = to_bits(masks, &g_array_index(step->rest.groups, SdySquareSet, i));
    const SdySquare corner =
        place_block(masks, group, bits_minus(board->open, bits_or(group, crosses)));

    crosses = bits_or(crosses, bits_minus(bits_and(block_at(masks, corner), board->open), group));
    g_array_append_val(step->blocks, corner);
  }
  step->crosses = to_set(masks, crosses);
}

/* The steps before may have crossed more squares than the plan did, or fewer. A note's squares are
 * all open when it is made, and an "at most" has all that its room has left. */
static void
add_count(const Board *board, const Inference *inference, const Sum *needs, SdyStep *step)
{
  const PondMasks *masks = board->masks;
  const Sum room = sum_room(board, &inference->room);
  const Bits outside = bits_minus(needs->squares, room.squares);
  const int excess = needs->ducks - room.ducks;
  Bits rest = inference->form == SDY_FORM_PART_FIT ? bits_minus(outside, inference->part) : outside;

  if (inference->form == SDY_FORM_NOTE) {
    Note *note = &board->notebook->notes[inference->note];
    const Bits left = note->least == 0 ? bits_minus(room.squares, needs->squares) : NO_BITS;
    const Bits noted = note->squares = bits_and(bits_or(note->squares, left), board->open);

    step->part = to_count(board, inference->note);
    rest = step->part.least > 0 ? bits_minus(outside, noted)
                                : bits_or(outside, bits_minus(noted, room.squares));
  }
  step->room = to_side(board, &inference->room, room.ducks);
  step->rest = measure_room(masks, rest, needs->ducks + SPARE_DUCKS + 1);
  if (inference->form == SDY_FORM_PART_FIT)
    add_cases(board, inference, bits_and(outside, inference->part), excess - step->rest.ducks,
              step);
  else if (inference->form == SDY_FORM_COUNT &&
           !sdy_technique_is_contradiction(inference->technique))
    step->crosses = to_set(masks, wasteful_squares(needs, &room));
  if (inference->technique == SDY_TECHNIQUE_TALLY)
    add_blocks(board, step);
}

static void
add_proof(const Board *start, const GArray *proof, SdyStep *step)
{
  step->consequences = make_steps(*start, proof, FALSE);

  const SdyStep *end = step->consequences->pdata[step->consequences->len - 1];
  step->needs = end->needs;
  step->evidence = end->evidence;
}

/* It is shortened again, since the steps before it may have crossed more than the plan needed. */
static void
add_what_if(const Board *board, const Inference *what_if, SdyStep *step)
{
  const Board start = suppose(board, bits_first(what_if->crosses));
  g_autoptr(GArray) proof = inferences_new();
  Board replayed = start;

  for (guint i = 0;
       i < what_if->proof->len && !extend_proof(&replayed, *inference_at(what_if->proof, i), proof);
       i++)
    continue;
  shorten_proof(&start, NO_BITS, proof);
  trim_proof(&start, NO_BITS, proof);
  add_proof(&start, proof, step);
}

/* It may tell only some of the inference's crosses. */
static SdyStep *
make_step(const Board *board, const Inference *inference)
{
  const PondMasks *masks = board->masks;
  const Sum needs = sum_needs(board, &inference->needs);
  SdyStep *step = sdy_step_new(inference->technique, inference->form);

  step->ducks = to_set(masks, inference->ducks);
  step->crosses = to_set(masks, inference->crosses);
  step->needs = to_side(board, &inference->needs, needs.ducks);
  step->evidence = to_set(masks, needs.squares);
  if (inference->form == SDY_FORM_PROOF)
    add_what_if(board, inference, step);
  else if (inference->form != SDY_FORM_FIT)
    add_count(board, inference, &needs, step);
  else if (inference->technique == SDY_TECHNIQUE_NO_ROOM)
    step->rest = measure_room(masks, needs.squares, needs.ducks);
  else
    add_cases(board, inference, needs.squares, needs.ducks, step);
  return step;
}

static void
apply_step(Board *board, const Inference *inference, const SdyStep *step)
{
  Inference told = *inference;

  told.crosses = to_bits(board->masks, &step->crosses);
  apply_inference(board, &told);
}

static gboolean
find_last_square(const Board *board, GArray *scratch, Inference *found)
{
  collect_easiest(board, SDY_TECHNIQUE_BIT(SDY_TECHNIQUE_LAST_SQUARE), scratch);
  if (scratch->len > 0)
    *found = *inference_at(scratch, 0);
  return scratch->len > 0 && found->technique == SDY_TECHNIQUE_LAST_SQUARE;
}

/* The units that the run has filled and that closed squares of `next` which no duck touches. */
static SdyUnits
find_filled(const Board *before, const Board *now, const Inference *next)
{
  const PondMasks *masks = now->masks;
  Bits closed = bits_minus(sum_needs(before, &next->needs).squares, now->open);
  SdyUnits filled = { 0 };

  FOR_EACH_BIT (duck, bits_minus(now->ducks, before->ducks))
    closed = bits_minus(closed, around(masks, duck));
  for (int unit = 0; unit < masks->n_units; unit++) {
    if (now->need[unit] == 0 && bits_meet(masks->units[unit], closed)) {
      filled = sdy_units_join(filled, only_unit(masks, unit));
      closed = bits_minus(closed, masks->units[unit]);
    }
  }
  return filled;
}

/* Makes `run`, which was found on `before` and has been applied to `board`, the first of a run. */
static void
add_run(const Board *before, Board *board, const Inference *first, SdyStep *run)
{
  g_autoptr(GArray) scratch = inferences_new();
  Inference next;

  while (find_last_square(board, scratch, &next)) {
    if (run->consequences == NULL) {
      run->consequences = sdy_steps_new();
      g_ptr_array_add(run->consequences, make_step(before, first));
    }

    SdyStep *step = make_step(board, &next);
    run->filled.units = sdy_units_join(
        run->filled.units, sdy_units_join(next.needs.units, find_filled(before, board, &next)));
    sdy_set_unite(&run->ducks, &step->ducks);
    g_ptr_array_add(run->consequences, step);
    apply_inference(board, &next);
  }
}

GPtrArray *
make_steps(Board board, const GArray *proof, gboolean with_run)
{
  GPtrArray *steps = sdy_steps_new();
  g_autoptr(GArray) holding = inferences_new();

  board.wanted = board.masks->all;
  for (guint i = 0; i < proof->len; i++) {
    /* Crosses with many different reasons take several steps. */
    for (gboolean is_told = FALSE; !is_told;) {
      const Board before = board;
      const gboolean is_end =
          extend_proof(&board, *inference_at(proof, i), g_array_set_size(holding, 0));

      if (holding->len == 0)
        break;

      const Inference *inference = inference_at(holding, 0);
      SdyStep *step = make_step(&before, inference);

      g_ptr_array_add(steps, step);
      if (is_end)
        return steps;
      board = before;
      apply_step(&board, inference, step);
      is_told = !bits_meet(inference->crosses, board.open);
      if (with_run && step->technique == SDY_TECHNIQUE_LAST_SQUARE && step->needs.n_notes == 0)
        add_run(&before, &board, inference, step);
    }
  }
  return steps;
}

SdyStep *
make_dead_end_step(const Board *board, const GArray *proof)
{
  SdyStep *step = sdy_step_new(inference_at(proof, proof->len - 1)->technique, SDY_FORM_PROOF);

  add_proof(board, proof, step);
  return step;
}
