#include "sdy-note-search.h"

#include "sdy-argument.h"
#include "sdy-finders.h"
#include "sdy-fitting.h"
#include "sdy-leftovers.h"
#include "techniques/sdy-counting.h"

#include <gio/gio.h>

enum {
  MOST_OVERFILLED = 12,
  MOST_MEMBERS = 64,
  MOST_SPARE_APART = 4, /* in two facts that are to make a composite shape */
};

/* How far the search goes before it gives up. */
typedef struct {
  int rounds;
  int at_least; /* the notes of each kind that a round adds */
  int at_most;
} Reach;

static const Fact no_fact = { 0 };

static inline gboolean
is_same_count(const Fact *a, const Fact *b)
{
  return a->ducks == b->ducks && bits_within(a->squares, b->squares) &&
         bits_within(b->squares, a->squares);
}

static inline gboolean
is_allowed(const Board *board, SdyTechnique technique)
{
  return (board->techniques & SDY_TECHNIQUE_BIT(technique)) != 0;
}

static gboolean
are_neighbouring_lines(const Side *side)
{
  const guint64 lines = side->units.of_kind[SDY_UNIT_ROW] | side->units.of_kind[SDY_UNIT_COLUMN]
                                                                << 32;

  return (lines & lines >> 1) != 0;
}

/* Counts `needs` against each "at most" that it meets, and each two that it overfills. */
static void
examine_against_room(NoteSearch *search, const Fact *needs, gboolean is_new)
{
  const PondMasks *masks = search->board->masks;
  const GArray *rooms = get_facts(search->facts, AT_MOST);
  const guint first_new = is_new ? 0 : search->first_new[AT_MOST];
  const gboolean is_composite =
      size_of_side(&needs->side) > 1 && !are_neighbouring_lines(&needs->side);
  const SdyTechnique holding = is_composite ? SDY_TECHNIQUE_COMPOSITE : SDY_TECHNIQUE_MUST_HOLD;
  const Fact *overfilled[MOST_OVERFILLED];
  int n_overfilled = 0;
  Bits placed;

  fit_ducks(masks, needs->squares, needs->ducks + SPARE_DUCKS, &placed);
  for (guint i = 0; i < rooms->len; i++) {
    const Fact *room = fact_at(rooms, i);
    const Bits inside = bits_and(needs->squares, room->squares);

    if (!bits_any(inside) || is_same_count(needs, room))
      continue;
    if (i >= first_new && bits_count(bits_minus(placed, inside)) < needs->ducks)
      examine_room_left(search, SDY_TECHNIQUE_ROOM_LEFT, needs, room);
    if (i >= first_new && room->ducks == 1 && room->side.n_notes > 0)
      examine_filling(search, needs, room);
    if (room->ducks > needs->ducks || bits_count(inside) <= room->ducks ||
        room_in(masks, inside, room->ducks + 1) <= room->ducks)
      continue;
    if (i >= first_new)
      examine_must_hold(search, holding, needs, room);
    if (i >= first_new)
      examine_surroundings(search, needs, room);
    for (int j = 0; j < n_overfilled && i >= first_new; j++) {
      if (room->ducks + overfilled[j]->ducks > needs->ducks ||
          bits_meet(room->squares, overfilled[j]->squares))
        continue;

      const Fact both = join_facts(overfilled[j], room);
      if (count_spare(masks, needs, &both, 2) <= 1)
        examine_room_left(search, SDY_TECHNIQUE_ROOM_LEFT, needs, &both);
      examine_must_hold(search, holding, needs, &both);
    }
    if (n_overfilled < MOST_OVERFILLED)
      overfilled[n_overfilled++] = room;
  }
  if (is_new && size_of_side(&needs->side) == 1 &&
      is_allowed(search->board, SDY_TECHNIQUE_ROOM_LEFT))
    examine_surroundings(search, needs, &no_fact);
  if (is_new)
    examine_must_hold(search, holding, needs, &no_fact);
}

static void
examine_neighbouring_lines(NoteSearch *search)
{
  const Board *board = search->board;

  for (int kind = SDY_UNIT_ROW; kind <= SDY_UNIT_COLUMN; kind++) {
    for (int line = 0; line + 1 < board->masks->size; line++) {
      const Fact lines = fact_of_units(board, some_units(kind, 3U << line));
      const int first = kind * board->masks->size + line;

      if (board->need[first] > 0 && board->need[first + 1] > 0)
        examine_against_room(search, &lines, search->first_new[AT_LEAST] == 0);
    }
  }
}

/* Two facts that touch are one shape if together they have few places to spare. */
static void
examine_touching(NoteSearch *search, guint index)
{
  const PondMasks *masks = search->board->masks;
  const GArray *needs = get_facts(search->facts, AT_LEAST);
  const Fact *fact = fact_at(needs, index);
  Bits beside = NO_BITS;

  FOR_EACH_BIT (square, fact->squares)
    beside = bits_or(beside, around(masks, square));
  for (guint i = 0; i < index; i++) {
    const Fact *other = fact_at(needs, i);

    /* Any two notes that are both still to be made would be too many to try. */
    if (!bits_meet(other->squares, beside) || bits_meet(other->squares, fact->squares) ||
        fact->spare + other->spare > MOST_SPARE_APART ||
        (other->cost.notes > 0 && fact->cost.notes > 0))
      continue;

    const Fact both = join_facts(other, fact);
    const int spare = count_spare(masks, &both, &no_fact, 2);

    examine_fit_of(search, &both);
    if (spare > 1)
      continue;
    if (spare < fact->spare + other->spare)
      examine_against_room(search, &both, TRUE);
    else
      examine_must_hold(search, SDY_TECHNIQUE_COMPOSITE, &both, &no_fact);
    propose_note(search->facts, SDY_TECHNIQUE_COMPOSITE, &both, &no_fact, AT_LEAST, both.squares,
                 both.ducks);
  }
}

/* So are two that draw on one "at most". */
static void
examine_sharing(NoteSearch *search, guint room_index)
{
  const PondMasks *masks = search->board->masks;
  const GArray *needs = get_facts(search->facts, AT_LEAST);
  const Fact *room = fact_at(get_facts(search->facts, AT_MOST), room_index);
  const guint first_new =
      room_index >= search->first_new[AT_MOST] ? 0 : search->first_new[AT_LEAST];
  const Fact *members[MOST_MEMBERS];
  int spare_of[MOST_MEMBERS];
  int n_members = 0;

  for (guint i = 0; i < needs->len; i++) {
    const Fact *fact = fact_at(needs, i);

    if (!bits_meet(fact->squares, room->squares) || is_same_count(fact, room))
      continue;

    /* The places to spare without the room, which are fewer than none if it must be used. */
    const int spare =
        room_in(masks, bits_minus(fact->squares, room->squares), fact->ducks + 2) - fact->ducks;
    for (int j = 0; j < n_members && i >= first_new; j++) {
      if (room->ducks + spare + spare_of[j] > 1 || bits_meet(members[j]->squares, fact->squares))
        continue;

      const Fact both = join_facts(members[j], fact);
      examine_room_left(search, SDY_TECHNIQUE_ROOM_LEFT, &both, room);
      if (room_in(masks, bits_and(both.squares, room->squares), room->ducks + 1) > room->ducks)
        examine_must_hold(search, SDY_TECHNIQUE_COMPOSITE, &both, room);
    }
    if (spare <= 1 && n_members < MOST_MEMBERS) {
      members[n_members] = fact;
      spare_of[n_members++] = spare;
    }
  }
}

/* The cheap looks come first, since after a move is found no more notes are needed. */
static void
run_round(NoteSearch *search)
{
  const GArray *needs = get_facts(search->facts, AT_LEAST);
  const GArray *rooms = get_facts(search->facts, AT_MOST);

  for (guint i = search->first_new[AT_LEAST]; i < needs->len; i++) {
    if (fact_at(needs, i)->cost.notes > 0)
      examine_fit_of(search, fact_at(needs, i));
  }
  for (guint i = 0; i < needs->len; i++)
    examine_against_room(search, fact_at(needs, i), i >= search->first_new[AT_LEAST]);
  examine_neighbouring_lines(search);
  for (guint i = search->first_new[AT_LEAST];
       i < needs->len && is_allowed(search->board, SDY_TECHNIQUE_COMPOSITE); i++)
    examine_touching(search, i);
  for (guint i = 0; i < rooms->len; i++)
    examine_sharing(search, i);
  /* In the first round a band may be a tally. */
  if (search->first_new[AT_LEAST] == 0 || is_allowed(search->board, SDY_TECHNIQUE_LEFTOVERS))
    examine_bands(search);
  search->first_new[AT_LEAST] = needs->len;
  search->first_new[AT_MOST] = rooms->len;
}

static int
compare_efforts(gconstpointer a, gconstpointer b)
{
  return ((const Move *) a)->effort - ((const Move *) b)->effort;
}

void
sort_by_effort(GArray *moves)
{
  g_array_sort(moves, compare_efforts);
}

/* Of the moves that settle the same squares, only the cheapest is kept. */
static GArray *
drop_repeats(GArray *moves)
{
  Bits settled = NO_BITS;
  guint kept = 0;

  sort_by_effort(moves);
  for (guint i = 0; i < moves->len; i++) {
    const Move move = g_array_index(moves, Move, i);
    const Bits squares = bits_or(move.inference.ducks, move.inference.crosses);

    if (!bits_within(squares, settled))
      g_array_index(moves, Move, kept++) = move;
    settled = bits_or(settled, squares);
  }
  return g_array_set_size(moves, kept);
}

/* A deep search is for when nothing else is left. With only the simpler rules or for one square, a
 * long chain would stand in for a short way. On a large board it takes long, and seldom finds
 * anything. */
static Reach
choose_reach(const Board *board)
{
  const gboolean is_last_resort =
      is_allowed(board, SDY_TECHNIQUE_LEFTOVERS) && bits_within(board->open, board->wanted);
  const gboolean is_small = board->masks->ducks <= 2 && bits_count(board->open) <= 150;

  return is_last_resort && is_small ? (Reach){ 6, 150, 600 } : (Reach){ 2, 60, 150 };
}

GArray *
search_with_notes(const Board *board, Facts *facts)
{
  NoteSearch search = { board, facts, g_array_new(FALSE, FALSE, sizeof(Move)) };
  const Reach reach = choose_reach(board);

  for (int round = 0; !g_cancellable_is_cancelled(board->cancellable); round++) {
    run_round(&search);
    if (search.moves->len > 0 || round == reach.rounds ||
        accept_notes(facts, reach.at_least, reach.at_most) == 0)
      break;
  }
  return drop_repeats(search.moves);
}

/* The finder of the table, for a board that keeps no notes. */
void
find_with_notes(Board *board)
{
  g_autoptr(Facts) facts = facts_new(board);
  g_autoptr(GArray) moves = search_with_notes(board, facts);

  for (guint i = 0; i < moves->len; i++)
    report(board, &g_array_index(moves, Move, i).inference);
}

/* A full note rules out its other squares, and any note may be broken. */
static void
examine_limits(Board *board, int index)
{
  const Note rest = rest_of_note(board, index);

  if (rest.most < 0)
    report(board,
           &(Inference){ SDY_TECHNIQUE_OUTNUMBERED, SDY_FORM_COUNT, .room = side_of_note(index) });
  else if (rest.most == 0 && bits_any(rest.squares))
    report(board, &(Inference){ SDY_TECHNIQUE_CLEAR, SDY_FORM_COUNT, .room = side_of_note(index),
                                .crosses = rest.squares });
  else if (room_in(board->masks, rest.squares, rest.least) < rest.least)
    report(board, &(Inference){ SDY_TECHNIQUE_NO_ROOM, SDY_FORM_FIT, side_of_note(index) });
}

void
find_from_notes(Board *board)
{
  if (board->notebook == NULL || board->notebook->count == 0)
    return;
  for (int note = 0; note < board->notebook->count; note++) {
    if (knows_note(board, note))
      examine_limits(board, note);
  }

  g_autoptr(Facts) facts = facts_new(board);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
  NoteSearch search = { board, facts, moves };
  const GArray *needs = get_facts(facts, AT_LEAST);
  const GArray *rooms = get_facts(facts, AT_MOST);

  for (guint i = 0; i < needs->len; i++) {
    const Fact *fact = fact_at(needs, i);

    if (fact->side.n_notes > 0)
      examine_fit_of(&search, fact);
    for (guint j = 0; j < rooms->len; j++) {
      const Fact *room = fact_at(rooms, j);

      if (fact->side.n_notes + room->side.n_notes == 0 || !bits_meet(fact->squares, room->squares))
        continue;
      if (bits_within(fact->squares, room->squares))
        examine_count(board, &fact->side, &room->side);
      else if (room->ducks == 1 && room->side.n_notes > 0)
        examine_filling(&search, fact, room);
    }
  }
  for (guint i = 0; i < moves->len; i++)
    report(board, &g_array_index(moves, Move, i).inference);
}
