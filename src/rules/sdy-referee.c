#include "sdy-referee.h"

/* The ducks in every unit, indexed by SdyUnitKind and then by the unit's index. */
typedef struct {
  int ducks[3][SDY_MAX_PATCHES];
} Tally;

static Tally
tally_ducks(const SdyPond *pond, const SdyPosition *position)
{
  const SdySquare *ducks = sdy_position_get_ducks(position);
  Tally tally = { 0 };

  for (int i = 0; i < sdy_position_get_n_ducks(position); i++) {
    const int patch = sdy_pond_get_patch(pond, ducks[i]);

    tally.ducks[SDY_UNIT_ROW][ducks[i].row]++;
    tally.ducks[SDY_UNIT_COLUMN][ducks[i].col]++;
    if (patch >= 0)
      tally.ducks[SDY_UNIT_PATCH][patch]++;
  }
  return tally;
}

/* The most ducks in any of the units that the square belongs to. */
static int
fullest_unit(const SdyPond *pond, const Tally *tally, SdySquare square)
{
  const int patch = sdy_pond_get_patch(pond, square);
  const int in_lines =
      MAX(tally->ducks[SDY_UNIT_ROW][square.row], tally->ducks[SDY_UNIT_COLUMN][square.col]);

  return patch >= 0 ? MAX(in_lines, tally->ducks[SDY_UNIT_PATCH][patch]) : in_lines;
}

GArray *
sdy_count_patches(const SdyPond *pond, const SdyPosition *position)
{
  const Tally tally = tally_ducks(pond, position);
  GArray *counts = g_array_new(FALSE, FALSE, sizeof(SdyPatchCount));

  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    const SdyPatchCount count = { sdy_pond_get_patch_symbol(pond, patch),
                                  tally.ducks[SDY_UNIT_PATCH][patch] };

    g_array_append_val(counts, count);
  }
  return counts;
}

GArray *
sdy_rule_breaks(const SdyPond *pond, const SdyPosition *position)
{
  const Tally tally = tally_ducks(pond, position);
  const int wanted = sdy_pond_get_ducks(pond);
  GArray *breaks = g_array_new(FALSE, FALSE, sizeof(SdyRuleBreak));

  for (SdyUnitKind kind = SDY_UNIT_ROW; kind <= SDY_UNIT_PATCH; kind++) {
    const int units =
        kind == SDY_UNIT_PATCH ? sdy_pond_get_patch_count(pond) : sdy_pond_get_size(pond);

    for (int index = 0; index < units; index++) {
      const int ducks = tally.ducks[kind][index];
      const SdyRuleBreak entry = { { kind, index }, ducks, ducks > wanted };

      if (ducks != wanted)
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

static SdySquareSet
ducks_on_holes(const SdyPond *pond, const SdyPosition *position)
{
  SdySquareSet ducks = sdy_pond_get_holes(pond);

  sdy_set_intersect(&ducks, sdy_position_get_duck_set(position));
  return ducks;
}

gboolean
sdy_is_solved(const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, position);
  g_autoptr(GArray) pairs = sdy_touching(position);
  const SdySquareSet stranded = ducks_on_holes(pond, position);

  if (!sdy_set_is_empty(&stranded))
    return FALSE;
  return breaks->len == 0 && pairs->len == 0;
}

SdySquareSet
sdy_offending_ducks(const SdyPond *pond, const SdyPosition *position)
{
  const Tally tally = tally_ducks(pond, position);
  g_autoptr(GArray) pairs = sdy_touching(position);
  SdySquareSet offenders = ducks_on_holes(pond, position);

  for (guint i = 0; i < pairs->len; i++) {
    sdy_set_add(&offenders, g_array_index(pairs, SdyTouch, i).first);
    sdy_set_add(&offenders, g_array_index(pairs, SdyTouch, i).second);
  }
  SDY_FOR_EACH_IN_SET (duck, sdy_position_get_duck_set(position)) {
    if (fullest_unit(pond, &tally, duck) > sdy_pond_get_ducks(pond))
      sdy_set_add(&offenders, duck);
  }
  return offenders;
}

SdySquareSet
sdy_ruled_out(const SdyPond *pond, const SdyPosition *position)
{
  const Tally tally = tally_ducks(pond, position);
  const SdySquareSet *ducks = sdy_position_get_duck_set(position);
  const int size = sdy_pond_get_size(pond);
  const SdySquareSet holes = sdy_pond_get_holes(pond);
  SdySquareSet out = { 0 };

  SDY_FOR_EACH_SQUARE (square, size) {
    const guint32 near_rows = ducks->rows[MAX(square.row - 1, 0)] | ducks->rows[square.row] |
                              ducks->rows[MIN(square.row + 1, size - 1)];
    const guint32 near_columns = (7U << square.col) >> 1;

    if ((near_rows & near_columns) != 0 ||
        fullest_unit(pond, &tally, square) >= sdy_pond_get_ducks(pond))
      sdy_set_add(&out, square);
  }
  sdy_set_subtract(&out, ducks);
  sdy_set_subtract(&out, &holes);
  return out;
}
