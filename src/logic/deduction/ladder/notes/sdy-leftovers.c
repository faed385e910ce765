#include "sdy-leftovers.h"

#include "sdy-fitting.h"
#include "techniques/sdy-bands.h"

enum {
  MOST_SPARE = 2, /* a looser count gives no note worth making */
  MOST_NOTES = 3, /* in one count */
};

static void
examine_both(NoteSearch *search, const Fact *needs, const Fact *room)
{
  if (needs->ducks == 0 ||
      count_spare(search->board->masks, needs, room, MOST_SPARE + 1) > MOST_SPARE)
    return;
  examine_room_left(search, SDY_TECHNIQUE_LEFTOVERS, needs, room);
  examine_must_hold(search, SDY_TECHNIQUE_LEFTOVERS, needs, room);
}

/* The patches and notes that are counted against a band. */
typedef struct {
  NoteSearch *search;
  Fact lines;
  Bound bound; /* AT_LEAST if they need ducks that the band has room for, or else the reverse */
  const Shares *shares;
  guint64 patches;
  guint64 split;
  Fact notes;
} BandCount;

static void
examine_with(const BandCount *count, guint64 patches)
{
  const Fact whole = fact_of_units(count->search->board, some_units(SDY_UNIT_PATCH, patches));
  const Fact all = join_facts(&whole, &count->notes);

  if (count->bound == AT_MOST)
    examine_both(count->search, &count->lines, &all);
  else if (!bits_meet(whole.squares, count->notes.squares))
    examine_both(count->search, &all, &count->lines);
}

/* Any one patch that the band cuts may be counted or left over, which gives other notes. */
static void
examine_choices(const BandCount *count)
{
  examine_with(count, count->patches);
  FOR_EACH_MEMBER (patch, count->split)
    examine_with(count, count->patches ^ G_GUINT64_CONSTANT(1) << patch);
}

/* The patch that holds all the squares and is counted whole, as a bit; or none. */
static guint64
find_counted_patch(const BandCount *count, Bits squares)
{
  const PondMasks *masks = count->search->board->masks;
  const int patch = masks->index_of[bits_first(squares)][SDY_UNIT_PATCH];
  const guint64 bit = G_GUINT64_CONSTANT(1) << patch & count->patches & count->split;

  return bit != 0 && bits_within(squares, masks->units[SDY_UNIT_PATCH * masks->size + patch]) ? bit
                                                                                              : 0;
}

/* By how many ducks the note would tighten the count. A note within a patch that is counted whole
 * takes its place. */
static int
gain_of(const BandCount *count, const Fact *note, Bits counted, guint64 *replaced)
{
  const Board *board = count->search->board;
  const Bits inside = bits_and(note->squares, count->lines.squares);

  if (!bits_any(inside) || bits_meet(note->squares, count->notes.squares))
    return 0;

  const guint64 patch = *replaced =
      bits_meet(note->squares, counted)
          ? find_counted_patch(count, count->bound == AT_MOST ? inside : note->squares)
          : 0;
  const int index = patch != 0 ? __builtin_ctzll(patch) : 0;
  if (count->bound == AT_LEAST) {
    if (patch == 0 && bits_meet(note->squares, counted))
      return 0;
    return note->ducks - room_in(board->masks, bits_minus(note->squares, inside), note->ducks) -
           (patch != 0 ? count->shares->of_patch[index] : 0);
  }
  if (patch == 0) {
    const Bits uncounted = bits_minus(inside, counted);

    return bits_count(uncounted) > note->ducks
               ? room_in(board->masks, uncounted, note->ducks + 2) - note->ducks
               : 0;
  }

  const int unit = SDY_UNIT_PATCH * board->masks->size + index;
  const Bits rest = bits_minus(bits_and(board->masks->units[unit], count->lines.squares), inside);
  return board->need[unit] - note->ducks - room_in(board->masks, rest, board->need[unit]);
}

/* Adds the notes that tighten the count most, and of those the cheapest. Returns the gain. */
static int
add_notes(BandCount *count, gboolean *any_new)
{
  const Board *board = count->search->board;
  const GArray *facts = get_facts(count->search->facts, count->bound);
  int total = 0;

  while (count->notes.side.n_notes < MOST_NOTES) {
    const Bits counted = squares_of(board->masks, some_units(SDY_UNIT_PATCH, count->patches));
    guint64 best_replaced = 0;
    guint best = 0;
    int most = 0;

    for (guint i = 0; i < facts->len; i++) {
      guint64 replaced = 0;
      const int gain = fact_at(facts, i)->side.n_notes > 0
                           ? gain_of(count, fact_at(facts, i), counted, &replaced)
                           : 0;

      if (gain > most) {
        best = i;
        best_replaced = replaced;
        most = gain;
      }
    }
    if (most == 0)
      break;
    count->notes = join_facts(&count->notes, fact_at(facts, best));
    count->patches &= ~best_replaced;
    *any_new |= best >= count->search->first_new[count->bound];
    total += most;
  }
  return total;
}

static gboolean
examine_band(const Band *band, gpointer data)
{
  NoteSearch *search = data;
  const Board *board = search->board;

  for (Bound bound = AT_LEAST; bound <= AT_MOST; bound++) {
    const Shares *shares = bound == AT_LEAST ? &band->least : &band->most;
    BandCount count = {
      search,
      { bits_and(band->squares, board->open), band->need, .side = { band->lines } },
      bound,
      shares,
      shares->counted,
      band->split
    };
    const int spare = bound == AT_LEAST ? band->need - shares->total : shares->total - band->need;
    gboolean any_new = FALSE;

    if (search->first_new[AT_LEAST] == 0 && spare <= MOST_SPARE)
      examine_choices(&count);
    if (spare <= MOST_SPARE + MOST_NOTES && spare - add_notes(&count, &any_new) <= MOST_SPARE &&
        any_new)
      examine_choices(&count);
  }
  return TRUE;
}

void
examine_bands(NoteSearch *search)
{
  for_each_band(search->board, examine_band, search);
}
