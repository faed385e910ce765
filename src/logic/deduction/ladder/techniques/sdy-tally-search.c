/* Tally: some units need ducks, and all their open squares lie in other units and in blocks that
 * have only so much room. This file searches for the units, fewest first. */
#include "sdy-finders.h"
#include "sdy-tally-count.h"

#include <gio/gio.h>

enum {
  /* With one duck to a unit, a what-if is short, and easier to follow than a larger count. */
  MOST_UNITS_FOR_ONE_DUCK = 4,
};

/* A bit for each unit, by kind. */
typedef struct {
  guint32 of_kind[N_KINDS];
} Units;

typedef struct {
  const Board *board;
  int size;           /* the units that each tally is to have */
  int most_scattered; /* needing units that may lie in three runs; any more lie in two */
  gboolean repeats;   /* each tally is to list a unit twice; or else none is */
  TallyUnits chosen;
  GArray *found;
  gboolean cancelled;
} Search;

/* The squares where supposing a duck, or a cross, may still lead somewhere. */
typedef struct {
  Bits ducks;
  Bits crosses;
} Trials;

static void
add_found(Search *search, const Count *count, gboolean supposes, Bits ducks, Bits crosses)
{
  Inference inference = {
    .technique = SDY_TECHNIQUE_TALLY,
    .reason.needed = count->ducks,
    .ducks = ducks,
    .crosses = crosses,
    .tally = search->chosen,
  };

  inference.tally.supposes = supposes;
  g_array_append_val(search->found, inference);
}

static void
examine(Search *search, const Count *count, Trials trials)
{
  Settled settled;

  if (!examine_tally(search->board, count, trials.ducks, trials.crosses, &settled))
    return;
  if (bits_any(settled.wasted))
    add_found(search, count, FALSE, NO_BITS, settled.wasted);
  FOR_EACH_BIT (square, bits_minus(settled.crosses, settled.wasted))
    add_found(search, count, TRUE, NO_BITS, bits_of(square));
  FOR_EACH_BIT (square, settled.ducks)
    add_found(search, count, TRUE, bits_of(square), NO_BITS);
}

/* Those of `allowed` that hold at least `excess` more of `placed` than they have room for. */
static Units
find_overfilled(const Board *board, Units allowed, Bits placed, int excess)
{
  gint8 held[MAX_UNITS] = { 0 };
  Units overfilled = { 0 };

  FOR_EACH_BIT (square, placed) {
    for (int kind = 0; kind < N_KINDS; kind++) {
      const int unit = unit_at(board->masks, square, kind);

      if (++held[unit] == board->need[unit] + excess)
        overfilled.of_kind[kind] |= allowed.of_kind[kind] & only_unit(board->masks, unit).members;
    }
  }
  return overfilled;
}

/* A unit that has room for all the ducks that fit in its part of the demand does no better than
 * blocks would, unless the supposed duck takes some of that room. Returns whether it may help. */
static gboolean
narrow_trials(const Board *board, const Count *count, int unit, Trials *trials)
{
  const Bits squares = open_in(board, unit);
  const int need = board->need[unit];
  const int fitting = room_in(board->masks, bits_and(squares, count->demand.squares), need + 1);

  if (fitting == need)
    *trials = (Trials){ bits_and(trials->ducks, squares), NO_BITS };
  return fitting >= need && bits_any(bits_or(trials->ducks, trials->crosses));
}

/* Takes the first square that is left, the double ones before the others. That is seldom far from
 * the best placing, which takes long to find on many squares. Returns what the ducks count for. */
static inline int
place_greedily(const PondMasks *masks, Demand demand, Bits *placed)
{
  int count = 0;

  *placed = NO_BITS;
  while (bits_any(demand.squares)) {
    const gboolean twice = bits_any(demand.twice);
    const int square = bits_first(twice ? demand.twice : demand.squares);

    count += 1 + twice;
    *placed = bits_with(*placed, square);
    demand = demand_without(demand, around(masks, square));
  }
  return count;
}

/* While a placing on the demand has too many ducks to spare, the units still to come must take them
 * away, so one of them takes its share. That leaves few to try. */
static void
choose_room(Search *search, const Count *count, Units allowed, Trials trials)
{
  const Board *board = search->board;
  const int left = search->size - search->chosen.count;
  Bits placed;
  const int excess =
      place_greedily(board->masks, count->demand, &placed) - count->ducks - MOST_SPARE;

  if (left == 0) {
    if (excess <= 0)
      examine(search, count, trials);
    return;
  }

  const Units candidates =
      excess > 0 ? find_overfilled(board, allowed, placed, (excess + left - 1) / left) : allowed;

  for (int kind = 0; kind < N_KINDS; kind++) {
    FOR_EACH_MEMBER (index, candidates.of_kind[kind]) {
      const int unit = kind * board->masks->size + index;
      Trials narrowed = trials;

      allowed.of_kind[kind] &= ~(1U << index);
      if (board->need[unit] > count->ducks ||
          (excess <= 0 && !narrow_trials(board, count, unit, &narrowed)))
        continue;

      const Count next = count_with_room(board, count, unit);
      search->chosen.units[search->chosen.count++] = unit;
      choose_room(search, &next, allowed, narrowed);
      search->chosen.count--;
    }
  }
}

/* A run is a patch, or some neighbouring lines. */
static inline gboolean
continues_run(const PondMasks *masks, int last, int unit)
{
  return unit == last || (unit == last + 1 && unit < 2 * masks->size && unit != masks->size);
}

static inline gboolean
has_repeat(const TallyUnits *chosen)
{
  for (int i = 1; i < chosen->count; i++) {
    if (chosen->units[i] == chosen->units[i - 1])
      return TRUE;
  }
  return FALSE;
}

/* The units are taken in order, each once or twice. */
static void
choose_needing(Search *search, const Count *count, Units allowed, int runs)
{
  const Board *board = search->board;
  const PondMasks *masks = board->masks;
  const int taken = search->chosen.count;
  const int last = taken > 0 ? search->chosen.units[taken - 1] : 0;

  if (taken == 1)
    search->cancelled = g_cancellable_is_cancelled(board->cancellable);
  if (search->cancelled)
    return;
  search->chosen.n_needing = taken;
  search->chosen.counts_twice = bits_any(count->demand.twice);
  if (taken > 0 && has_repeat(&search->chosen) == search->repeats)
    choose_room(search, count, allowed,
                (Trials){ bits_and(board->open, board->wanted), board->wanted });

  for (int unit = last + (taken > 0 && !search->repeats);
       !search->cancelled && taken < search->size && unit < N_KINDS * masks->size; unit++) {
    const int more_runs = runs + (taken == 0 || !continues_run(masks, last, unit));

    if (board->need[unit] == 0 || more_runs > (taken < search->most_scattered ? 3 : 2) ||
        bits_meet(masks->units[unit], count->demand.twice))
      continue;

    const Count next = count_needing(board, count, unit);
    const SdyUnitSet member = only_unit(masks, unit);
    Units others = allowed;

    others.of_kind[member.kind] &= ~member.members;
    search->chosen.units[search->chosen.count++] = unit;
    choose_needing(search, &next, others, more_runs);
    search->chosen.count--;
  }
}

/* The limit on the search goes by the units that are not yet full, so it is the same on every
 * machine and for a pond turned or flipped. Each allows some ten thousand choices. */
static int
most_scattered_units(int unfilled)
{
  return unfilled <= 30 ? 4 : unfilled <= 45 ? 3 : 2;
}

/* It reports only the tallies with the fewest units. Listing a unit twice is hard to follow, so it
 * is the last resort. */
void
find_tally(Board *board)
{
  g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Inference));
  Search search = { .board = board, .found = found };
  const int most_units =
      board->masks->ducks == 1 ? MOST_UNITS_FOR_ONE_DUCK : SDY_MOST_UNITS_IN_TALLY;
  Units unfilled = { 0 };
  int n_unfilled = 0;

  for (int unit = 0; unit < N_KINDS * board->masks->size; unit++) {
    const SdyUnitSet member = only_unit(board->masks, unit);

    unfilled.of_kind[member.kind] |= board->need[unit] > 0 ? member.members : 0;
    n_unfilled += board->need[unit] > 0;
  }
  search.most_scattered = most_scattered_units(n_unfilled);
  for (int pass = 0; pass < 2; pass++) {
    search.repeats = pass == 1;
    for (search.size = 1; search.size <= most_units && found->len == 0; search.size++)
      choose_needing(&search, &(Count){ 0 }, unfilled, 0);
  }
  for (guint i = 0; i < found->len; i++)
    report(board, &g_array_index(found, Inference, i));
}
