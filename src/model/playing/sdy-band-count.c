#include "sdy-band-count.h"

#include "sdy-givens.h"
#include "sdy-note.h"
#include "sdy-room.h"

/* Moves `part` from `uncounted` to `sum`, if all of it is there. */
static void
take(SdyCount *sum, const SdyCount *part, SdySquareSet *uncounted)
{
  if (sdy_set_is_empty(&part->squares) || !sdy_set_is_within(&part->squares, uncounted))
    return;

  sdy_set_subtract(uncounted, &part->squares);
  sdy_set_unite(&sum->squares, &part->squares);
  sum->least += part->least;
  sum->most = MIN(sum->most + part->most, SDY_NO_LIMIT);
}

/* Of notes that overlap, the one with the most ducks to a square leaves most room for others. */
static int
compare_densest_first(gconstpointer a, gconstpointer b)
{
  const SdyCount *first = a;
  const SdyCount *second = b;
  const int lead = second->least * sdy_set_count(&first->squares) -
                   first->least * sdy_set_count(&second->squares);

  return lead != 0 ? lead : first->most - second->most;
}

/* What the notes add up to when the one at `favourite` is taken first. */
static SdyCount
add_up(const GArray *notes, guint favourite, SdySquareSet uncounted)
{
  SdyCount sum = { 0 };

  take(&sum, &g_array_index(notes, SdyCount, favourite), &uncounted);
  for (guint i = 0; i < notes->len; i++)
    take(&sum, &g_array_index(notes, SdyCount, i), &uncounted);
  return sum;
}

static SdyCount
count_notes(const SdyPond *pond, const SdyPosition *position, const SdySquareSet *open,
            const SdySquareSet *uncounted)
{
  g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(SdyCount));
  SdyCount best = { 0 };

  SDY_FOR_EACH_NOTE (note, position) {
    SdyCount rest;

    if (sdy_note_get_rest(note, pond, position, open, &rest) == SDY_NOTE_OPEN &&
        sdy_set_is_within(&rest.squares, uncounted))
      g_array_append_val(notes, rest);
  }
  g_array_sort(notes, compare_densest_first);
  for (guint i = 0; i < notes->len; i++) {
    const SdyCount sum = add_up(notes, i, *uncounted);

    if (i == 0 || sum.least > best.least)
      best = sum;
  }
  return best;
}

SdyBandCount
sdy_count_band(const SdyPond *pond, const SdyPosition *position, SdyBand band)
{
  g_autoptr(SdyPosition) whole = sdy_position_with_givens(position, pond);
  const SdySquareSet *ducks = sdy_position_get_duck_set(whole);
  const SdySquareSet open = sdy_open_squares(pond, whole);
  SdyBandCount count = { 0 };

  for (int index = band.first; index <= band.last; index++) {
    const SdySquareSet squares = sdy_pond_get_unit_squares(pond, (SdyUnit){ band.kind, index });
    const SdyCount line = sdy_pond_get_count(pond, (SdyUnit){ band.kind, index });

    sdy_set_unite(&count.squares, &squares);
    count.needed += sdy_count_get_rest(&line, ducks, &open).least;
  }

  SdySquareSet uncounted = sdy_set_both(&count.squares, &open);
  for (int index = 0; index < sdy_pond_get_patch_count(pond); index++) {
    const SdyCount patch = sdy_pond_get_count(pond, (SdyUnit){ SDY_UNIT_PATCH, index });
    const SdyCount rest = sdy_count_get_rest(&patch, ducks, &open);

    take(&count.patches, &rest, &uncounted);
  }
  count.patches.most = count.patches.least;
  count.notes = count_notes(pond, whole, &open, &uncounted);

  const int left = count.needed - count.patches.least;
  count.rest = (SdyCount){ sdy_set_without(&uncounted, &count.notes.squares),
                           count.notes.most == SDY_NO_LIMIT ? 0 : MAX(0, left - count.notes.most),
                           left - count.notes.least };
  return count;
}
