#include "sdy-field.h"

static void
survey(SdyField *field, SdyTerrain *terrain, const SdyPond *pond)
{
  const gint8 *patch_map = sdy_pond_get_patch_map(pond);
  const int size = sdy_pond_get_size(pond);
  const int unpainted = sdy_pond_get_patch_count(pond);

  terrain->size = size;
  terrain->ducks = sdy_pond_get_ducks(pond);
  terrain->n_patches = unpainted + 1;
  memset(terrain->patch_rows, 0, sizeof terrain->patch_rows);
  memset(terrain->patch_squares, 0, terrain->n_patches * sizeof terrain->patch_squares[0]);
  for (int row = 0; row < size; row++) {
    for (int col = 0; col < size; col++, patch_map++) {
      const int patch = *patch_map >= 0 ? *patch_map : unpainted;

      terrain->patch_at[SDY_UNIT_ROW][row][col] = patch;
      terrain->patch_at[SDY_UNIT_COLUMN][col][row] = patch;
      terrain->patch_rows[patch] |= 1U << row;
      terrain->patch_squares[patch][SDY_UNIT_ROW][row] |= 1U << col;
      terrain->patch_squares[patch][SDY_UNIT_COLUMN][col] |= 1U << row;
      field->n_open[SDY_UNIT_PATCH][patch]++;
    }
  }
}

static void
close_patch(SdyField *field, int patch)
{
  const SdyTerrain *terrain = field->terrain;

  field->hungry[SDY_UNIT_PATCH] &= ~(1U << patch);
  SDY_FOR_EACH_BIT (row, terrain->patch_rows[patch])
    sdy_field_close(field, SDY_UNIT_ROW, row, terrain->patch_squares[patch][SDY_UNIT_ROW][row]);
}

gboolean
sdy_field_init(SdyField *field, SdyTerrain *terrain, const SdyPond *pond)
{
  if (sdy_pond_get_patch_count(pond) > sdy_pond_get_size(pond))
    return FALSE;
  *field = (SdyField){ terrain };
  survey(field, terrain, pond);

  const int size = terrain->size;
  const int unpainted = terrain->n_patches - 1;

  for (int axis = 0; axis < SDY_N_AXES; axis++) {
    field->hungry[axis] = (1U << size) - 1;
    for (int line = 0; line < size; line++) {
      field->open[axis][line] = (1U << size) - 1;
      field->n_open[axis][line] = size;
    }
  }
  field->hungry[SDY_UNIT_PATCH] = (1U << terrain->n_patches) - 1;
  memcpy(field->changed, field->hungry, sizeof field->changed);
  memset(field->needs, terrain->ducks, sizeof field->needs);
  field->needs[SDY_UNIT_PATCH][unpainted] = (size - unpainted) * terrain->ducks;
  if (unpainted == size)
    close_patch(field, unpainted);
  return TRUE;
}

gboolean
sdy_field_mark(SdyField *field, const SdySquareSet *ducks, const SdySquareSet *crosses)
{
  for (int row = 0; crosses != NULL && row < field->terrain->size; row++)
    sdy_field_close(field, SDY_UNIT_ROW, row, crosses->rows[row]);
  if (ducks == NULL)
    return TRUE;
  SDY_FOR_EACH_IN_SET (duck, ducks) {
    if (!sdy_field_is_open(field, duck))
      return FALSE;
    sdy_field_place(field, SDY_UNIT_ROW, duck.row, duck.col);
  }
  return TRUE;
}

static inline void
feed_line(SdyField *field, int axis, int line)
{
  if (--field->needs[axis][line] == 0) {
    field->hungry[axis] &= ~(1U << line);
    sdy_field_close(field, axis, line, G_MAXUINT32);
  }
}

void
sdy_field_place(SdyField *field, int axis, int line, int place)
{
  const int row = axis == SDY_UNIT_ROW ? line : place;
  const int col = axis == SDY_UNIT_ROW ? place : line;
  const int patch = field->terrain->patch_at[axis][line][place];

  field->ducks.rows[row] |= 1U << col;
  feed_line(field, SDY_UNIT_ROW, row);
  feed_line(field, SDY_UNIT_COLUMN, col);
  for (int near = row - 1; near <= row + 1; near++)
    sdy_field_close(field, SDY_UNIT_ROW, near, sdy_bits_widen(1U << col));
  if (--field->needs[SDY_UNIT_PATCH][patch] == 0)
    close_patch(field, patch);
}

SdySquare
sdy_field_first_open(const SdyField *field, SdyUnit unit)
{
  if (unit.kind != SDY_UNIT_PATCH) {
    const int place = __builtin_ctz(field->open[unit.kind][unit.index]);

    return unit.kind == SDY_UNIT_ROW ? (SdySquare){ unit.index, place }
                                     : (SdySquare){ place, unit.index };
  }
  SDY_FOR_EACH_BIT (row, field->terrain->patch_rows[unit.index]) {
    const guint32 open = sdy_field_patch_line(field, unit.index, SDY_UNIT_ROW, row);

    if (open != 0)
      return (SdySquare){ row, __builtin_ctz(open) };
  }
  g_assert_not_reached();
}
