#include "sdy-ladder.h"

#include "sdy-apply-techniques.h"
#include "sdy-blocks.h"
#include "sdy-easiest-step.h"

static SdyDeduction
deduce(const SdyPond *pond, SdyTechniqueSet techniques, GCancellable *cancellable)
{
  PondMasks masks;

  pond_masks_init(&masks, pond);

  Board board = board_new(&masks, cancellable);
  const SdyTechniqueSet used = apply_techniques(&board, techniques);
  return (SdyDeduction){
    .solved = board.ducks_left == 0 && !board.contradicted,
    .contradicted = board.contradicted,
    .hardest = sdy_techniques_get_grade(used, masks.ducks),
    .ducks = to_set(&masks, board.ducks),
    .open = to_set(&masks, board.open),
  };
}

static SdyStep *
find_step(const SdyPond *pond, const SdyPosition *position, const SdyStepQuery *query,
          GCancellable *cancellable)
{
  PondMasks masks;

  pond_masks_init(&masks, pond);

  Board board = board_new(&masks, cancellable);
  SDY_FOR_EACH_IN_SET (square, sdy_position_get_duck_set(position))
    place_duck(&board, sdy_square_index(square, masks.size));
  close_squares(&board, to_bits(&masks, sdy_position_get_crosses(position)));
  if (query->square != NULL)
    board.wanted = bits_of(sdy_square_index(*query->square, masks.size));
  return find_easiest_step(&board, query->techniques, query->prefer_contradiction);
}

static SdyStep *
prove_no_solution(const SdyPond *pond, GCancellable *cancellable)
{
  PondMasks masks;

  pond_masks_init(&masks, pond);

  const Board board = board_new(&masks, cancellable);
  return find_short_contradiction(&board);
}

static SdyRoom
measure_room(const SdyPond *pond, const SdySquareSet *squares, int limit)
{
  PondMasks masks;

  pond_masks_init(&masks, pond);

  const Demand demand = { to_bits(&masks, squares) };
  const int ducks = room_in(&masks, demand.squares, limit);
  return (SdyRoom){ ducks, split_into_groups(&masks, demand, ducks) };
}

const SdyLadder G_PASTE(sdy_ladder_, SDY_WORDS) = { deduce, find_step, prove_no_solution,
                                                    measure_room };
