#include "sdy-note-rules.h"

#include "sdy-argument.h"
#include "sdy-fitting.h"
#include "techniques/sdy-counting.h"

enum {
  MOST_LEFT = 2, /* a note of "at most" more than this is of no use */
  EFFORT_OF_BLOCK = 2,
  /* There are very many ways to lay blocks around a count, so only the simple ones get any. */
  MOST_DUCKS_IN_BLOCKS = 2,
  MOST_NOTES_BEFORE_BLOCKS = 2,
};

static void
add_move(NoteSearch *search, const Inference *inference, const Fact *needs, const Fact *room,
         int blocks)
{
  const Move move = { *inference, cost_of_step(needs, room).effort + EFFORT_OF_BLOCK * blocks };

  if (bits_meet(bits_or(inference->ducks, inference->crosses), search->board->wanted) &&
      search->board->techniques & SDY_TECHNIQUE_BIT(inference->technique))
    g_array_append_val(search->moves, move);
}

/* Drops the squares whose duck would have to fill more units than a step may rest on. */
static Bits
keep_simple_crosses(const Board *board, Bits crosses, Bits squares, const Fact *needs, int counts)
{
  FOR_EACH_BIT (square, counts + N_KINDS > SDY_MOST_COUNTS_IN_STEP ? crosses : NO_BITS) {
    const Bits with_own = bits_or(squares, bits_and(needs->squares, bits_of(square)));
    const Crowding crowding = find_crowding_by(board, with_own, needs->ducks, square, &(Side){ 0 });

    if (counts + size_of_side(&crowding.filled) > SDY_MOST_COUNTS_IN_STEP)
      crosses = bits_without(crosses, square);
  }
  return crosses;
}

void
examine_fit_of(NoteSearch *search, const Fact *needs)
{
  const Board *board = search->board;
  const int counts = size_of_side(&needs->side);
  Bits placed;
  const int spare =
      fit_ducks(board->masks, needs->squares, needs->ducks + SPARE_DUCKS, &placed) - needs->ducks;

  if (spare < 0)
    return;

  const Bits ducks =
      spare == 0 ? find_forced(board->masks, needs->squares, needs->ducks, placed) : NO_BITS;
  const Bits crosses = keep_simple_crosses(
      board, find_crowding_squares(board, needs->squares, needs->ducks, placed, spare),
      needs->squares, needs, counts);
  Inference inference = { SDY_TECHNIQUE_COMPOSITE, SDY_FORM_FIT, needs->side };

  if (bits_any(ducks)) {
    inference.ducks = ducks;
    if (counts == 1)
      inference.technique = bits_count(needs->squares) == needs->ducks ? SDY_TECHNIQUE_LAST_SQUARE
                                                                       : SDY_TECHNIQUE_TIGHT_FIT;
  } else {
    inference.crosses = crosses;
    if (counts == 1)
      inference.technique = SDY_TECHNIQUE_CROWDING;
  }
  /* With one duck to a unit, a note of two is as good as two lines. */
  if (!sdy_technique_applies(inference.technique, board->masks->ducks))
    inference.technique = SDY_TECHNIQUE_SQUEEZE;
  add_move(search, &inference, needs, &(Fact){ 0 }, needs->ducks);
}

void
examine_filling(NoteSearch *search, const Fact *needs, const Fact *room)
{
  const Board *board = search->board;
  const Bits outside = bits_minus(needs->squares, room->squares);
  Bits placed;
  const int spare =
      fit_ducks(board->masks, outside, needs->ducks + SPARE_DUCKS, &placed) - needs->ducks;
  Bits crosses = NO_BITS;

  /* With less room outside, the count alone crosses the rest of the note. */
  FOR_EACH_BIT (square, spare >= -1 ? room->squares : NO_BITS) {
    const Bits settled = bits_or(settled_by_duck(board, square), room->squares);
    const int others = needs->ducks - bits_has(needs->squares, square);

    if (bits_count(bits_minus(placed, settled)) < others &&
        is_crowded_by(board->masks, needs->squares, needs->ducks, square, settled))
      crosses = bits_with(crosses, square);
  }
  if (!bits_any(crosses))
    return;

  const Inference inference = {
    needs->side.n_notes == 0 && size_of_side(&needs->side) > 1 ? SDY_TECHNIQUE_SQUEEZE
                                                               : SDY_TECHNIQUE_CROWDING,
    SDY_FORM_FIT,
    needs->side,
    room->side,
    .crosses = keep_simple_crosses(board, crosses, outside, needs, size_of_side(&needs->side) + 1),
  };
  add_move(search, &inference, needs, room, needs->ducks + 1);
}

int
count_spare(const PondMasks *masks, const Fact *needs, const Fact *room, int limit)
{
  const int excess = needs->ducks - room->ducks;

  return room_in(masks, bits_minus(needs->squares, room->squares), excess + limit) - excess;
}

static SdyTechnique
name_count(SdyTechnique of_note, const Fact *needs, const Fact *room)
{
  if (needs->side.n_notes + room->side.n_notes == 0)
    return SDY_TECHNIQUE_TALLY;
  if (bits_within(needs->squares, room->squares))
    return counting_technique(&needs->side, &room->side);
  return of_note;
}

void
examine_room_left(NoteSearch *search, SdyTechnique technique, const Fact *needs, const Fact *room)
{
  const Bits left = bits_minus(room->squares, needs->squares);

  if (!bits_any(left))
    return;

  const int spare =
      count_spare(search->board->masks, needs, room, search->moves->len > 0 ? 1 : MOST_LEFT + 1);
  if (spare == 0) {
    const Inference inference = { name_count(technique, needs, room), SDY_FORM_COUNT, needs->side,
                                  room->side, .crosses = left };

    add_move(search, &inference, needs, room, needs->ducks - room->ducks);
  } else if (spare <= MOST_LEFT && search->moves->len == 0) {
    propose_note(search->facts, technique, needs, room, AT_MOST, left, spare);
  }
}

/* Squares that must hold `ducks`, and one way to fit as many or more. */
typedef struct {
  Facts *facts;
  const PondMasks *masks;
  SdyTechnique technique;
  const Fact *needs;
  const Fact *room;
  Bits squares;
  int ducks;
  Bits placed;
  int spare;
} Holding;

/* The ducks that do not fit outside the window go inside it. */
static void
try_window(const Holding *holding, Bits window)
{
  const Bits outside = bits_minus(holding->squares, window);

  if (!bits_any(outside) || bits_count(bits_and(holding->placed, window)) <= holding->spare)
    return;

  const int inside = holding->ducks - room_in(holding->masks, outside, holding->ducks);
  if (inside > 0)
    propose_note(holding->facts, holding->technique, holding->needs, holding->room, AT_LEAST,
                 bits_and(holding->squares, window), inside);
}

static inline Bits
two_lines(const PondMasks *masks, int kind, int first)
{
  return bits_or(masks->units[kind * masks->size + first],
                 masks->units[kind * masks->size + first + 1]);
}

/* Each window that says anything holds a duck of every placing, so only those around one are tried.
 */
static void
try_windows(const Holding *holding)
{
  const PondMasks *masks = holding->masks;
  const guint64 first_of_two = (G_GUINT64_CONSTANT(1) << (masks->size - 1)) - 1;
  SdyUnits units = { 0 };

  FOR_EACH_BIT (square, holding->placed) {
    const SdySquare at = square_at(masks, square);

    for (int kind = 0; kind < N_KINDS; kind++)
      units.of_kind[kind] |= G_GUINT64_CONSTANT(1) << masks->index_of[square][kind];
    if (holding->spare > 0)
      continue;
    FOR_EACH_MEMBER (row, (3U << at.row >> 1) & first_of_two) {
      FOR_EACH_MEMBER (col, (3U << at.col >> 1) & first_of_two)
        try_window(holding, bits_and(two_lines(masks, SDY_UNIT_ROW, row),
                                     two_lines(masks, SDY_UNIT_COLUMN, col)));
    }
  }
  for (int kind = 0; kind < N_KINDS; kind++) {
    FOR_EACH_MEMBER (index, units.of_kind[kind])
      try_window(holding, masks->units[kind * masks->size + index]);
    FOR_EACH_MEMBER (line, kind == SDY_UNIT_PATCH
                               ? 0
                               : (units.of_kind[kind] | units.of_kind[kind] >> 1) & first_of_two)
      try_window(holding, two_lines(masks, kind, line));
  }
}

void
examine_must_hold(NoteSearch *search, SdyTechnique technique, const Fact *needs, const Fact *room)
{
  Holding holding = { search->facts,
                      search->board->masks,
                      technique,
                      needs,
                      room,
                      bits_minus(needs->squares, room->squares),
                      needs->ducks - room->ducks };

  if (holding.ducks < 1 || search->moves->len > 0)
    return;

  holding.spare =
      fit_ducks(holding.masks, holding.squares, holding.ducks + SPARE_DUCKS, &holding.placed) -
      holding.ducks;
  if (holding.spare < 0)
    return;
  if (room->ducks > 0)
    propose_note(search->facts, technique, needs, room, AT_LEAST, holding.squares, holding.ducks);
  try_windows(&holding);
}

/* Tries each way to cover `uncovered` with `blocks` more. */
static void
cover_and_propose(NoteSearch *search, const Fact *needs, const Fact *room, Bits uncovered,
                  Bits covered, int blocks)
{
  const PondMasks *masks = search->board->masks;

  if (blocks == 0 && !bits_any(uncovered))
    propose_note(search->facts, SDY_TECHNIQUE_ROOM_LEFT, needs, room, AT_MOST,
                 bits_minus(bits_and(covered, search->board->open), needs->squares), 1);
  if (blocks == 0 || !bits_any(uncovered) || room_in(masks, uncovered, blocks + 1) > blocks)
    return;

  const guint64 first_of_two = (G_GUINT64_CONSTANT(1) << (masks->size - 1)) - 1;
  const SdySquare at = square_at(masks, bits_first(uncovered));
  FOR_EACH_MEMBER (row, (3U << at.row >> 1) & first_of_two) {
    FOR_EACH_MEMBER (col, (3U << at.col >> 1) & first_of_two) {
      const Bits block =
          bits_and(two_lines(masks, SDY_UNIT_ROW, row), two_lines(masks, SDY_UNIT_COLUMN, col));

      cover_and_propose(search, needs, room, bits_minus(uncovered, block), bits_or(covered, block),
                        blocks - 1);
    }
  }
}

void
examine_surroundings(NoteSearch *search, const Fact *needs, const Fact *room)
{
  if (search->moves->len == 0 && needs->ducks - room->ducks <= MOST_DUCKS_IN_BLOCKS &&
      needs->cost.notes + room->cost.notes <= MOST_NOTES_BEFORE_BLOCKS)
    cover_and_propose(search, needs, room, bits_minus(needs->squares, room->squares), room->squares,
                      needs->ducks - room->ducks + 1);
}
