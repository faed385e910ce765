#include "sdy-referee.h"

#include "sdy-givens.h"

static SdySquareSet
all_ducks(const SdyPond *pond, const SdyPosition *position)
{
  SdySquareSet ducks = sdy_pond_get_givens(pond)->ducks;

  sdy_set_unite(&ducks, sdy_position_get_duck_set(position));
  return ducks;
}

/* The squares that never hold a duck. */
static SdySquareSet
barred_squares(const SdyPond *pond)
{
  SdySquareSet barred = sdy_pond_get_holes(pond);

  sdy_set_unite(&barred, &sdy_pond_get_givens(pond)->crosses);
  return barred;
}

/* A duck on a hole is a fault of its own, but it is in its row and column all the same. */
static void
get_counts_with_holes(const SdyPond *pond, SdyUnitCounts *units)
{
  const SdySquareSet holes = sdy_pond_get_holes(pond);

  sdy_pond_get_counts(pond, units);
  SDY_FOR_EACH_IN_SET (hole, &holes) {
    sdy_set_add(&units->counts[SDY_UNIT_ROW][hole.row].squares, hole);
    sdy_set_add(&units->counts[SDY_UNIT_COLUMN][hole.col].squares, hole);
  }
}

/* The squares of the units that hold at least `excess` ducks more than their most. */
static SdySquareSet
squares_of_full_units(const SdyPond *pond, const SdySquareSet *ducks, int excess)
{
  SdySquareSet squares = { 0 };
  SdyUnitCounts units;

  get_counts_with_holes(pond, &units);
  for (gsize kind = 0; kind < G_N_ELEMENTS(units.n_units); kind++) {
    for (int i = 0; i < units.n_units[kind]; i++) {
      const SdyCount *count = &units.counts[kind][i];

      if (sdy_count_held(count, ducks) >= count->most + excess)
        sdy_set_unite(&squares, &count->squares);
    }
  }
  return squares;
}

GArray *
sdy_count_patches(const SdyPond *pond, const SdyPosition *position)
{
  const SdySquareSet ducks = all_ducks(pond, position);
  GArray *counts = g_array_new(FALSE, FALSE, sizeof(SdyPatchCount));

  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    const SdyCount rule = sdy_pond_get_count(pond, (SdyUnit){ SDY_UNIT_PATCH, patch });
    const SdyPatchCount count = { sdy_pond_get_patch_symbol(pond, patch),
                                  sdy_count_held(&rule, &ducks) };

    g_array_append_val(counts, count);
  }
  return counts;
}

GArray *
sdy_rule_breaks(const SdyPond *pond, const SdyPosition *position)
{
  const SdySquareSet ducks = all_ducks(pond, position);
  GArray *breaks = g_array_new(FALSE, FALSE, sizeof(SdyRuleBreak));
  SdyUnitCounts units;

  get_counts_with_holes(pond, &units);
  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    for (int index = 0; index < units.n_units[kind]; index++) {
      const SdyCount *count = &units.counts[kind][index];
      const int held = sdy_count_held(count, &ducks);
      const SdyRuleBreak entry = { { kind, index }, held, held > count->most };

      if (held < count->least || entry.too_many)
        g_array_append_val(breaks, entry);
    }
  }
  return breaks;
}

GArray *
sdy_touching(const SdyPosition *position)
{
  const SdySquare *ducks = sdy_position_get_ducks(position);
  const int count = sdy_position_get_n_ducks(position);
  GArray *pairs = g_array_new(FALSE, FALSE, sizeof(SdyTouch));

  for (int i = 0; i < count; i++) {
    for (int j = i + 1; j < count; j++) {
      const SdyTouch pair = { ducks[i], ducks[j] };

      if (ABS(ducks[i].row - ducks[j].row) <= 1 && ABS(ducks[i].col - ducks[j].col) <= 1)
        g_array_append_val(pairs, pair);
    }
  }
  return pairs;
}

gboolean
sdy_is_solved(const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, position);

  if (breaks->len > 0)
    return FALSE;

  const SdySquareSet offenders = sdy_offending_ducks(pond, position);
  return sdy_set_is_empty(&offenders);
}

SdySquareSet
sdy_offending_ducks(const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(SdyPosition) whole = sdy_position_with_givens(position, pond);
  g_autoptr(GArray) pairs = sdy_touching(whole);
  const SdySquareSet *ducks = sdy_position_get_duck_set(whole);
  const SdySquareSet barred = barred_squares(pond);
  SdySquareSet offenders = squares_of_full_units(pond, ducks, 1);

  sdy_set_unite(&offenders, &barred);
  sdy_set_intersect(&offenders, ducks);
  for (guint i = 0; i < pairs->len; i++) {
    sdy_set_add(&offenders, g_array_index(pairs, SdyTouch, i).first);
    sdy_set_add(&offenders, g_array_index(pairs, SdyTouch, i).second);
  }
  return offenders;
}

SdySquareSet
sdy_ruled_out(const SdyPond *pond, const SdyPosition *position)
{
  const SdySquareSet ducks = all_ducks(pond, position);
  const SdySquareSet barred = barred_squares(pond);
  const int size = sdy_pond_get_size(pond);
  SdySquareSet out = squares_of_full_units(pond, &ducks, 0);

  for (int row = 0; row < size; row++) {
    const guint32 near =
        ducks.rows[MAX(row - 1, 0)] | ducks.rows[row] | ducks.rows[MIN(row + 1, size - 1)];

    out.rows[row] |= (near | near << 1 | near >> 1) & ((1U << size) - 1);
  }
  sdy_set_subtract(&out, &ducks);
  sdy_set_subtract(&out, &barred);
  return out;
}
