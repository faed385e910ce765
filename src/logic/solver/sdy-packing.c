#include "sdy-packing.h"

/* Of the packed ducks, those in runs of odd length, which have no room to slide. */
static inline guint32
find_stuck(guint32 places, guint32 packed)
{
  guint32 stuck = 0;

  for (guint32 next = packed & ~(places >> 1); next != 0; next = (next >> 2) & packed & places >> 1)
    stuck |= next;
  return stuck;
}

static inline void
place_all(SdyField *field, int axis, int line, guint32 places)
{
  /* If one duck closes the square of the next, that leaves a unit short, which is found later. */
  while ((places &= field->open[axis][line]) != 0)
    sdy_field_place(field, axis, line, __builtin_ctz(places));
}

/* Draws the conclusions from a line that needs as many ducks as fit on its open places. */
static inline void
fill_line(SdyField *field, int axis, int line, guint32 places)
{
  const guint32 packed = sdy_bits_pack(places);
  const guint32 stuck = find_stuck(places, packed);
  const guint32 shadow = places | sdy_bits_widen(stuck);

  sdy_field_close(field, axis, line - 1, shadow);
  sdy_field_close(field, axis, line + 1, shadow);
  sdy_field_close(field, axis, line, sdy_bits_widen(stuck) & ~stuck);
  place_all(field, axis, line, stuck);
}

static inline gboolean
examine_line(SdyField *field, int axis, int line)
{
  const int needs = field->needs[axis][line];

  if (field->n_open[axis][line] > 2 * needs)
    return TRUE;

  const guint32 open = field->open[axis][line];
  const int room = sdy_bits_room(open);

  if (room == needs)
    fill_line(field, axis, line, open);
  return room >= needs;
}

/* Two adjacent lines: no two of their ducks share a place or are one place apart. */
static inline gboolean
examine_pair(SdyField *field, int axis, int line)
{
  const int needs = field->needs[axis][line] + field->needs[axis][line + 1];
  const guint32 places = field->open[axis][line] | field->open[axis][line + 1];
  const guint32 packed = sdy_bits_pack(places);
  const int room = sdy_bits_count(packed);

  if (room != needs)
    return room > needs;

  const guint32 stuck = find_stuck(places, packed);
  const guint32 sliding = packed & ~stuck;
  const guint32 first = field->open[axis][line];
  const guint32 second = field->open[axis][line + 1];

  sdy_field_close(field, axis, line, stuck << 1);
  sdy_field_close(field, axis, line + 1, stuck << 1);
  /* A sliding duck is on one of two places; if both are in one line, it shades the next line. */
  sdy_field_close(field, axis, line - 1, 3 * (sliding & ~(second | second >> 1)));
  sdy_field_close(field, axis, line + 2, 3 * (sliding & ~(first | first >> 1)));
  place_all(field, axis, line, stuck & ~second);
  place_all(field, axis, line + 1, stuck & ~first);
  return TRUE;
}

int
sdy_packing_cover(const SdyField *field, int patch, int most, SdyBlock *blocks)
{
  guint32 covered = 0;
  int count = 0;

  SDY_FOR_EACH_BIT (row, field->terrain->patch_rows[patch]) {
    guint32 upper = sdy_field_patch_line(field, patch, SDY_UNIT_ROW, row) & ~covered;
    const guint32 lower = row + 1 < field->terrain->size
                              ? sdy_field_patch_line(field, patch, SDY_UNIT_ROW, row + 1)
                              : 0;

    for (covered = 0; upper != 0; count++) {
      const guint32 corner = upper & -upper;
      const gboolean leftward = (upper & corner << 1) == 0 && (lower & ~covered & corner >> 1) != 0;
      const guint32 columns = corner | (leftward ? corner >> 1 : corner << 1);

      if (count == most)
        return most + 1;
      blocks[count] = (SdyBlock){ row, upper & columns, lower & ~covered & columns };
      upper &= ~columns;
      covered |= lower & columns;
    }
  }
  return count;
}

/* Closes the squares that touch every square of a block that must hold a duck. */
static inline void
fill_block(SdyField *field, const SdyBlock *block)
{
  const guint32 columns = block->upper | block->lower;
  const gboolean narrow = (columns & (columns - 1)) == 0;
  const guint32 shadow = narrow ? sdy_bits_widen(columns) : columns;

  if (block->lower == 0 && narrow) {
    place_all(field, SDY_UNIT_ROW, block->row, columns);
    return;
  }
  if (block->lower == 0)
    sdy_field_close(field, SDY_UNIT_ROW, block->row - 1, shadow);
  sdy_field_close(field, SDY_UNIT_ROW, block->row, shadow & ~block->upper);
  sdy_field_close(field, SDY_UNIT_ROW, block->row + 1, shadow & ~block->lower);
}

static inline gboolean
examine_patch(SdyField *field, int patch)
{
  const int needs = field->needs[SDY_UNIT_PATCH][patch];
  SdyBlock blocks[SDY_MAX_SIZE * SDY_MAX_DUCKS];

  if (field->n_open[SDY_UNIT_PATCH][patch] > 4 * needs)
    return TRUE;

  const int room = sdy_packing_cover(field, patch, needs, blocks);

  for (int i = 0; room == needs && i < room; i++)
    fill_block(field, &blocks[i]);
  return room >= needs;
}

static inline gboolean
blame(SdyUnit *culprit, int kind, int index)
{
  *culprit = (SdyUnit){ kind, index };
  return FALSE;
}

static inline gboolean
settle_lines(SdyField *field, int axis, SdyUnit *culprit)
{
  const guint32 changed = field->changed[axis];

  field->changed[axis] = 0;
  SDY_FOR_EACH_BIT (line, changed & field->hungry[axis]) {
    if (!examine_line(field, axis, line))
      return blame(culprit, axis, line);
  }
  if (field->terrain->ducks == 1)
    return TRUE;
  SDY_FOR_EACH_BIT (line,
                    (changed | changed >> 1) & field->hungry[axis] & field->hungry[axis] >> 1) {
    if (!examine_pair(field, axis, line))
      return blame(culprit, axis, line);
  }
  return TRUE;
}

static inline gboolean
settle_patches(SdyField *field, SdyUnit *culprit)
{
  const guint32 changed = field->changed[SDY_UNIT_PATCH];

  field->changed[SDY_UNIT_PATCH] = 0;
  SDY_FOR_EACH_BIT (patch, changed & field->hungry[SDY_UNIT_PATCH]) {
    if (!examine_patch(field, patch))
      return blame(culprit, SDY_UNIT_PATCH, patch);
  }
  return TRUE;
}

gboolean
sdy_packing_settle(SdyField *field, SdyUnit *culprit)
{
  while (sdy_field_has_changed(field)) {
    if (!settle_patches(field, culprit) || !settle_lines(field, SDY_UNIT_ROW, culprit) ||
        !settle_lines(field, SDY_UNIT_COLUMN, culprit))
      return FALSE;
  }
  return TRUE;
}
