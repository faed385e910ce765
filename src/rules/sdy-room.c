#include "sdy-room.h"

#include "sdy-referee.h"

gboolean
sdy_has_room_for(const SdySquareSet *squares, int ducks)
{
  /* Squares whose rows and columns have the same parities never touch, and one of those four
   * classes holds a quarter of any set. So only small sets are searched. */
  const int count = sdy_set_count(squares);
  if (count > 4 * (ducks - 1))
    return TRUE;
  if (count < ducks)
    return FALSE;

  const SdySquare first = sdy_set_first_from(squares, 0, 0);
  SdySquareSet others = *squares;
  sdy_set_remove(&others, first);

  SdySquareSet apart = others;
  for (int row = first.row; row <= MIN(first.row + 1, SDY_MAX_SIZE - 1); row++)
    apart.rows[row] &= ~((7U << first.col) >> 1);
  return sdy_has_room_for(&apart, ducks - 1) || sdy_has_room_for(&others, ducks);
}

SdySquareSet
sdy_open_squares(const SdyPond *pond, const SdyPosition *position)
{
  const SdySquareSet ruled_out = sdy_ruled_out(pond, position);
  const SdySquareSet holes = sdy_pond_get_holes(pond);
  const int size = sdy_pond_get_size(pond);
  SdySquareSet open = { 0 };

  for (int row = 0; row < size; row++)
    open.rows[row] = (1U << size) - 1;
  sdy_set_subtract(&open, &holes);
  sdy_set_subtract(&open, &ruled_out);
  sdy_set_subtract(&open, &sdy_pond_get_givens(pond)->ducks);
  sdy_set_subtract(&open, &sdy_pond_get_givens(pond)->crosses);
  sdy_set_subtract(&open, sdy_position_get_crosses(position));
  sdy_set_subtract(&open, sdy_position_get_duck_set(position));
  return open;
}

GArray *
sdy_units_without_room(const SdyPond *pond, const SdyPosition *position)
{
  g_autoptr(GArray) breaks = sdy_rule_breaks(pond, position);
  const SdySquareSet open = sdy_open_squares(pond, position);
  GArray *units = g_array_new(FALSE, FALSE, sizeof(SdyUnit));

  for (guint i = 0; i < breaks->len; i++) {
    const SdyRuleBreak *entry = &g_array_index(breaks, SdyRuleBreak, i);
    SdySquareSet squares = sdy_pond_get_unit_squares(pond, entry->unit);

    sdy_set_intersect(&squares, &open);
    if (!sdy_has_room_for(&squares, sdy_pond_get_unit_ducks(pond, entry->unit) - entry->ducks))
      g_array_append_val(units, entry->unit);
  }
  return units;
}

SdyPond *
sdy_pond_as_drawn(const SdyPond *pond, const char *locked)
{
  const int size = sdy_pond_get_size(pond);
  gboolean has_room[SDY_MAX_PATCHES];
  char symbols[SDY_MAX_SQUARES + 1];
  int ducks_in_finished = 0;

  for (int patch = 0; patch < sdy_pond_get_patch_count(pond); patch++) {
    const SdyCount count = sdy_pond_get_count(pond, (SdyUnit){ SDY_UNIT_PATCH, patch });
    const SdySquareSet usable =
        sdy_set_without(&count.squares, &sdy_pond_get_givens(pond)->crosses);

    has_room[patch] = sdy_has_room_for(&usable, count.least);
    ducks_in_finished += has_room[patch] ? count.least : 0;
  }

  const gboolean some_must_grow =
      ducks_in_finished == size * sdy_pond_get_ducks(pond) && sdy_pond_count_unpainted(pond) > 0;
  g_strlcpy(symbols, sdy_pond_get_symbols(pond), sizeof symbols);
  for (int i = 0; i < size * size; i++) {
    const int patch = (int) sdy_pond_get_patch_map(pond)[i];
    const gboolean is_locked = locked != NULL && strchr(locked, symbols[i]) != NULL;

    if (patch >= 0 && (!has_room[patch] || (some_must_grow && !is_locked)))
      symbols[i] = SDY_UNPAINTED;
  }
  return sdy_pond_with_symbols(pond, size, symbols);
}
