#include "sdy-fitting.h"

/* The neighbours of the first square all touch each other, except the one below and to its left.
 * So some best placing uses one of those two squares, and there is seldom a choice to make. */
int
fit_ducks(const PondMasks *masks, Bits squares, int limit, Bits *placed)
{
  int count = 0;

  *placed = NO_BITS;
  for (; count < limit && bits_any(squares); count++) {
    const int first = bits_first(squares);
    const int below_left = first + masks->size - 1;
    const Bits neighbours = bits_and(squares, around(masks, first));

    if (count + 1 < limit && masks->index_of[first][SDY_UNIT_COLUMN] > 0 &&
        bits_has(neighbours, below_left) && !bits_within(neighbours, around(masks, below_left))) {
      const int left = limit - count - 1;
      Bits rest;
      Bits other_rest;
      const int more = fit_ducks(masks, bits_minus(squares, neighbours), left, &rest);
      const gboolean other_is_better =
          more < left && fit_ducks(masks, bits_minus(squares, around(masks, below_left)), more + 1,
                                   &other_rest) > more;

      rest = other_is_better ? bits_with(other_rest, below_left) : bits_with(rest, first);
      *placed = bits_or(*placed, rest);
      return count + 1 + more + other_is_better;
    }
    *placed = bits_with(*placed, first);
    squares = bits_minus(squares, neighbours);
  }
  return count;
}

Bits
find_forced(const PondMasks *masks, Bits squares, int count, Bits candidates)
{
  Bits forced = NO_BITS;

  for (int square; (square = bits_pop(&candidates)) != NO_SQUARE;) {
    Bits placed;

    if (fit_ducks(masks, bits_without(squares, square), count, &placed) < count)
      forced = bits_with(forced, square);
    else
      candidates = bits_and(candidates, placed);
  }
  return forced;
}

/* The squares where a duck would rule out more than `spare` of `placed`. It is inlined because the
 * hottest call has a `spare` of 0, and needs only one of the three sets. */
G_ALWAYS_INLINE static inline Bits
squares_ruling_out(const Board *board, Bits placed, int spare)
{
  Bits more_than[SPARE_DUCKS + 1] = { 0 };

  FOR_EACH_BIT (square, placed) {
    const Bits ruling_out = bits_without(settled_by_duck(board, square), square);

    more_than[2] = bits_or(more_than[2], bits_and(more_than[1], ruling_out));
    more_than[1] = bits_or(more_than[1], bits_and(more_than[0], ruling_out));
    more_than[0] = bits_or(more_than[0], ruling_out);
  }
  return more_than[spare];
}

/* A crowding duck spoils every placing, so each placing that is found drops most candidates. */
Bits
find_crowding_squares(const Board *board, Bits squares, int count, Bits placed, int spare)
{
  Bits candidates = bits_and(board->open, squares_ruling_out(board, placed, spare));
  Bits crowding = NO_BITS;

  for (int square; (square = bits_pop(&candidates)) != NO_SQUARE;) {
    const Bits own = bits_and(squares, bits_of(square));
    const int others = count - bits_any(own);

    if (fit_ducks(board->masks, bits_minus(squares, settled_by_duck(board, square)), others,
                  &placed) < others)
      crowding = bits_with(crowding, square);
    else
      candidates = bits_and(candidates, squares_ruling_out(board, bits_or(placed, own), 0));
  }
  return crowding;
}

void
examine_room(Board *board, Inference *inference, Bits squares, int count)
{
  Bits placed;
  const int room = fit_ducks(board->masks, squares, count + SPARE_DUCKS, &placed);

  if (room < count) {
    const gboolean is_whole = inference->form == SDY_FORM_FIT;

    inference->technique = is_whole ? SDY_TECHNIQUE_NO_ROOM : SDY_TECHNIQUE_IMBALANCE;
    inference->form = is_whole ? SDY_FORM_FIT : SDY_FORM_COUNT;
    report(board, inference);
    return;
  }

  const Bits forced = room == count ? find_forced(board->masks, squares, count, placed) : NO_BITS;
  const Bits crowding = find_crowding_squares(board, squares, count, placed, room - count);
  if (bits_any(bits_or(forced, crowding)))
    report_settled(board, inference, forced, crowding);
}

/* Nothing lies above the first square, so its block reaches down, and to the left or the right. */
int
cover_with_blocks(const PondMasks *masks, Bits squares, int count, gboolean lean_left, Bits *parts)
{
  if (!bits_any(squares))
    return 0;
  if (room_in(masks, squares, count + 1) > count)
    return -1;

  const int first = bits_first(squares);
  const int col = square_at(masks, first).col;
  const Bits *cols = masks->units + masks->size;
  const Bits near = bits_and(squares, around(masks, first));
  const Bits left = col > 0 ? bits_and(near, cols[col - 1]) : NO_BITS;
  const Bits right = col + 1 < masks->size ? bits_and(near, cols[col + 1]) : NO_BITS;
  const gboolean has_choice = bits_any(left) && bits_any(right);

  for (int choice = 0; choice <= has_choice; choice++) {
    parts[0] = has_choice ? bits_minus(near, choice == lean_left ? left : right) : near;

    const int more =
        cover_with_blocks(masks, bits_minus(squares, parts[0]), count - 1, lean_left, parts + 1);
    if (more >= 0)
      return more + 1;
  }
  return -1;
}
