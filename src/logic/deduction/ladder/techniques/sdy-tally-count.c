#include "sdy-tally-count.h"

static Bits
block_at(const PondMasks *masks, SdySquare corner)
{
  return bits_and(squares_of(masks, (SdyUnitSet){ SDY_UNIT_ROW, 3U << corner.row }),
                  squares_of(masks, (SdyUnitSet){ SDY_UNIT_COLUMN, 3U << corner.col }));
}

/* The top left square of the block that holds `part` and the most of `wished`. */
static SdySquare
place_block(const PondMasks *masks, Bits part, Bits wished)
{
  const SdySquare first = square_at(masks, bits_first(part));
  SdySquare best = first;
  int most = -1;

  for (int row = MAX(first.row - 1, 0); row <= MIN(first.row, masks->size - 2); row++) {
    for (int col = MAX(first.col - 1, 0); col <= MIN(first.col, masks->size - 2); col++) {
      const Bits block = block_at(masks, (SdySquare){ row, col });

      if (bits_within(part, block) && bits_count(bits_and(block, wished)) > most) {
        best = (SdySquare){ row, col };
        most = bits_count(bits_and(block, wished));
      }
    }
  }
  return best;
}

/* Covers the demand with at most `most` blocks, which must be possible, and adds their corners to
 * `corners` unless that is NULL. Returns the open squares that are covered more than they need be.
 */
static Bits
lay_blocks(const Board *board, const Count *count, int most, GArray *corners)
{
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Bits));
  Bits surplus = count->surplus;

  cover_with_blocks(board->masks, count->demand, most, parts);
  for (guint i = 0; i < parts->len; i++) {
    const Bits part = g_array_index(parts, Bits, i);
    const Bits others = bits_minus(board->open, part);
    const SdySquare corner = place_block(board->masks, part, bits_minus(others, surplus));

    /* A part takes all that is still demanded within its reach, so the others are surplus. */
    surplus = bits_or(surplus, bits_and(others, block_at(board->masks, corner)));
    if (corners != NULL)
      g_array_append_val(corners, corner);
  }
  return surplus;
}

/* The squares where a duck would cost more than `spare`: by ruling out some of `placed`, and by
 * taking room in the surplus. Elsewhere that placing shows that the count still holds. */
static inline Bits
find_costly_squares(const Board *board, const Count *count, Bits placed, int spare)
{
  Bits more_than[MOST_SPARE + 1] = { count->surplus, count->surplus_twice };

  FOR_EACH_BIT (square, placed) {
    const Bits ruling_out = bits_without(settled_by_duck(board, square), square);

    for (int times = 1 + bits_has(count->demand.twice, square); times > 0; times--) {
      for (int cost = MOST_SPARE; cost > 0; cost--)
        more_than[cost] = bits_or(more_than[cost], bits_and(more_than[cost - 1], ruling_out));
      more_than[0] = bits_or(more_than[0], ruling_out);
    }
  }
  return more_than[spare];
}

static gboolean
fails_with_duck(const Board *board, const Count *count, int square)
{
  const int others = count->ducks - bits_has(count->demand.squares, square) -
                     bits_has(count->demand.twice, square) + bits_has(count->surplus, square) +
                     bits_has(count->surplus_twice, square);

  return cover_with_blocks(board->masks,
                           demand_without(count->demand, settled_by_duck(board, square)),
                           others - 1, NULL);
}

static gboolean
fails_with_cross(const Board *board, const Count *count, int square)
{
  return cover_with_blocks(board->masks, demand_without(count->demand, bits_of(square)),
                           count->ducks - 1, NULL);
}

gboolean
examine_tally(const Board *board, const Count *count, Bits duck_trials, Bits cross_trials,
              Settled *settled)
{
  const PondMasks *masks = board->masks;
  Bits placed;
  const int spare =
      fit_on_demand(masks, count->demand, count->ducks + MOST_SPARE + 1, &placed) - count->ducks;

  if (spare > MOST_SPARE)
    return FALSE;
  /* With too little room already, the pond has no solution, and a what-if will show that. */
  if (spare < 0 && cover_with_blocks(masks, count->demand, count->ducks - 1, NULL))
    return FALSE;

  if (spare >= 0) {
    duck_trials = bits_and(duck_trials, find_costly_squares(board, count, placed, spare));
    cross_trials = bits_and(bits_and(cross_trials, placed), spare == 0   ? placed
                                                            : spare == 1 ? count->demand.twice
                                                                         : NO_BITS);
  }
  *settled = (Settled){ 0 };
  FOR_EACH_BIT (square, duck_trials) {
    if (fails_with_duck(board, count, square))
      settled->crosses = bits_with(settled->crosses, square);
  }
  FOR_EACH_BIT (square, bits_and(cross_trials, count->demand.squares)) {
    if (fails_with_cross(board, count, square))
      settled->ducks = bits_with(settled->ducks, square);
  }
  /* A duck on a wasted square fails too, so there are none without crosses. */
  if (bits_any(settled->crosses) && cover_with_blocks(masks, count->demand, count->ducks, NULL))
    settled->wasted = lay_blocks(board, count, count->ducks, NULL);
  return bits_any(bits_or(settled->crosses, settled->ducks));
}

/* A unit that the supposed duck fills has no more part in the count. */
static Count
list_units(const Board *board, const TallyUnits *units, SdyTally *tally)
{
  Count count = { 0 };

  for (int i = 0; i < units->count; i++) {
    const int unit = units->units[i];
    const gboolean needs = i < units->n_needing;
    SdyTallySide *side = needs ? &tally->needs : &tally->room;

    if (board->need[unit] == 0)
      continue;
    count = needs ? count_needing(board, &count, unit) : count_with_room(board, &count, unit);
    side->units[side->count] = (SdyUnit){ unit / board->masks->size, unit % board->masks->size };
    side->lacking[side->count++] = board->need[unit];
    side->ducks += board->need[unit];
  }
  return count;
}

void
add_tally(const Board *board, const Inference *inference, SdyStep *step)
{
  const PondMasks *masks = board->masks;
  const gboolean supposes = inference->tally.supposes;
  SdyTally *tally = step->tally = sdy_tally_new();
  Board trial = *board;

  if (supposes && bits_any(inference->crosses))
    place_duck(&trial, bits_first(inference->crosses));
  else if (supposes)
    close_squares(&trial, inference->ducks);

  const Count count = list_units(&trial, &inference->tally, tally);
  const int most_blocks = count.ducks - supposes;
  Bits needing = NO_BITS;
  Bits region = NO_BITS;

  tally->supposes = supposes;
  lay_blocks(&trial, &count, most_blocks, tally->blocks);
  step->groups = split_into_groups(masks, count.demand, most_blocks);
  for (guint i = 0; !supposes && i < tally->blocks->len; i++) {
    const Bits block = block_at(masks, g_array_index(tally->blocks, SdySquare, i));

    g_array_index(step->groups, SdySquareSet, i) = to_set(masks, bits_and(block, trial.open));
  }

  for (int i = 0; i < inference->tally.count; i++) {
    region = bits_or(region, masks->units[inference->tally.units[i]]);
    needing = i < inference->tally.n_needing ? region : needing;
  }
  step->region = to_set(masks, region);
  step->evidence = to_set(masks, bits_and(needing, board->open));
}
