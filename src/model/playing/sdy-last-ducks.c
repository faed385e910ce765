#include "sdy-last-ducks.h"

#include "sdy-givens.h"
#include "sdy-referee.h"
#include "sdy-room.h"

/* The open squares of the units that have none to spare. */
static SdySquareSet
find_last_squares(const SdyUnitCounts *units, const SdyPond *pond, const SdyPosition *position)
{
  const SdySquareSet open = sdy_open_squares(pond, position);
  SdySquareSet last = { 0 };

  for (int kind = 0; kind < SDY_N_UNIT_KINDS; kind++) {
    for (int i = 0; i < units->n_units[kind]; i++) {
      const SdyCount rest =
          sdy_count_get_rest(&units->counts[kind][i], sdy_position_get_duck_set(position), &open);

      if (sdy_set_count(&rest.squares) == rest.least)
        sdy_set_unite(&last, &rest.squares);
    }
  }
  return last;
}

SdyPosition *
sdy_place_last_ducks(const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(SdyPosition) now = sdy_position_with_givens(position, pond);
  SdyUnitCounts units;

  sdy_pond_get_counts(pond, &units);
  for (SdySquareSet last = find_last_squares(&units, pond, now); !sdy_set_is_empty(&last);
       last = find_last_squares(&units, pond, now)) {
    g_autoptr(SdyPosition) before = now;

    now = sdy_position_with_marks(before, &last, SDY_MARK_DUCK);
  }
  SDY_FOR_EACH_NOTE (note, now) {
    if (!sdy_count_is_met_by(note, sdy_position_get_duck_set(now)))
      return NULL;
  }
  return sdy_is_solved(pond, now) ? g_steal_pointer(&now) : NULL;
}
