#include "sdy-packing.h"

/* Of the packed ducks, those in runs of odd length, which cannot move along. */
static inline guint32
find_fixed(guint32 places, guint32 packed)
{
  guint32 fixed = 0;

  for (guint32 next = packed & ~(places >> 1); next != 0; next = (next >> 2) & packed & places >> 1)
    fixed |= next;
  return fixed;
}

static inline void
place_all(SdySearchBoard *board, int axis, int line, guint32 places)
{
  /* If one duck closes the square of the next, that leaves a unit short, which is found later. */
  while ((places &= board->open[axis][line]) != 0)
    sdy_search_board_place(board, axis, line, __builtin_ctz(places));
}

/* Draws the conclusions from a line that needs as many ducks as fit on its open places. */
static inline void
fill_line(SdySearchBoard *board, int axis, int line, guint32 places)
{
  const guint32 packed = sdy_bits_pack(places);
  const guint32 fixed = find_fixed(places, packed);
  const guint32 ruled_out = places | sdy_bits_widen(fixed);

  sdy_search_board_close(board, axis, line - 1, ruled_out);
  sdy_search_board_close(board, axis, line + 1, ruled_out);
  sdy_search_board_close(board, axis, line, sdy_bits_widen(fixed) & ~fixed);
  place_all(board, axis, line, fixed);
}

static inline gboolean
examine_line(SdySearchBoard *board, int axis, int line)
{
  const int needs = board->needs[axis][line];

  if (board->n_open[axis][line] > 2 * needs)
    return TRUE;

  const guint32 open = board->open[axis][line];
  const int room = sdy_bits_room(open);

  if (room == needs)
    fill_line(board, axis, line, open);
  return room >= needs;
}

/* Two adjacent lines: no two of their ducks share a place or are one place apart. */
static inline gboolean
examine_pair(SdySearchBoard *board, int axis, int line)
{
  const int needs = board->needs[axis][line] + board->needs[axis][line + 1];
  const guint32 places = board->open[axis][line] | board->open[axis][line + 1];
  const guint32 packed = sdy_bits_pack(places);
  const int room = sdy_bits_count(packed);

  if (room != needs)
    return room > needs;

  const guint32 fixed = find_fixed(places, packed);
  const guint32 movable = packed & ~fixed;
  const guint32 first = board->open[axis][line];
  const guint32 second = board->open[axis][line + 1];

  sdy_search_board_close(board, axis, line, fixed << 1);
  sdy_search_board_close(board, axis, line + 1, fixed << 1);
  /* A movable duck is on one of two places. If both are in one line, it rules out those beside
   * them. */
  sdy_search_board_close(board, axis, line - 1, 3 * (movable & ~(second | second >> 1)));
  sdy_search_board_close(board, axis, line + 2, 3 * (movable & ~(first | first >> 1)));
  place_all(board, axis, line, fixed & ~second);
  place_all(board, axis, line + 1, fixed & ~first);
  return TRUE;
}

int
sdy_packing_cover(const SdySearchBoard *board, int patch, int most, SdyBlock *blocks)
{
  guint32 covered = 0;
  int count = 0;

  SDY_FOR_EACH_BIT (row, board->masks->patch_rows[patch]) {
    guint32 upper = sdy_search_board_patch_line(board, patch, SDY_UNIT_ROW, row) & ~covered;
    const guint32 lower = row + 1 < board->masks->size
                              ? sdy_search_board_patch_line(board, patch, SDY_UNIT_ROW, row + 1)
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
fill_block(SdySearchBoard *board, const SdyBlock *block)
{
  const guint32 columns = block->upper | block->lower;
  const gboolean narrow = (columns & (columns - 1)) == 0;
  const guint32 ruled_out = narrow ? sdy_bits_widen(columns) : columns;

  if (block->lower == 0 && narrow) {
    place_all(board, SDY_UNIT_ROW, block->row, columns);
    return;
  }
  if (block->lower == 0)
    sdy_search_board_close(board, SDY_UNIT_ROW, block->row - 1, ruled_out);
  sdy_search_board_close(board, SDY_UNIT_ROW, block->row, ruled_out & ~block->upper);
  sdy_search_board_close(board, SDY_UNIT_ROW, block->row + 1, ruled_out & ~block->lower);
}

static inline gboolean
examine_patch(SdySearchBoard *board, int patch)
{
  const int needs = board->needs[SDY_UNIT_PATCH][patch];
  SdyBlock blocks[SDY_MAX_SIZE * SDY_MAX_DUCKS];

  if (board->n_open[SDY_UNIT_PATCH][patch] > 4 * needs)
    return TRUE;

  const int room = sdy_packing_cover(board, patch, needs, blocks);

  for (int i = 0; room == needs && i < room; i++)
    fill_block(board, &blocks[i]);
  return room >= needs;
}

static inline gboolean
fail_at(SdyUnit *failed, int kind, int index)
{
  *failed = (SdyUnit){ kind, index };
  return FALSE;
}

static inline gboolean
settle_lines(SdySearchBoard *board, int axis, SdyUnit *failed)
{
  const guint32 changed = board->changed[axis];

  board->changed[axis] = 0;
  SDY_FOR_EACH_BIT (line, changed & board->unfilled[axis]) {
    if (!examine_line(board, axis, line))
      return fail_at(failed, axis, line);
  }
  if (board->masks->ducks == 1)
    return TRUE;
  SDY_FOR_EACH_BIT (line,
                    (changed | changed >> 1) & board->unfilled[axis] & board->unfilled[axis] >> 1) {
    if (!examine_pair(board, axis, line))
      return fail_at(failed, axis, line);
  }
  return TRUE;
}

static inline gboolean
settle_patches(SdySearchBoard *board, SdyUnit *failed)
{
  const guint64 changed = board->changed[SDY_UNIT_PATCH];

  board->changed[SDY_UNIT_PATCH] = 0;
  SDY_FOR_EACH_BIT (patch, changed & board->unfilled[SDY_UNIT_PATCH]) {
    if (!examine_patch(board, patch))
      return fail_at(failed, SDY_UNIT_PATCH, patch);
  }
  return TRUE;
}

static gboolean
examine_note(SdySearchBoard *board, const SdyCount *note)
{
  SdySquareSet open;

  memcpy(open.rows, board->open[SDY_UNIT_ROW], sizeof open.rows);

  const SdyCount rest = sdy_count_get_rest(note, &board->ducks, &open);
  const int n_open = sdy_set_count(&rest.squares);

  if (rest.least > MIN(n_open, rest.most))
    return FALSE;
  for (int row = 0; row < board->masks->size; row++) {
    if (rest.most == 0)
      sdy_search_board_close(board, SDY_UNIT_ROW, row, rest.squares.rows[row]);
    else if (rest.least == n_open)
      place_all(board, SDY_UNIT_ROW, row, rest.squares.rows[row]);
  }
  return TRUE;
}

/* A note is no unit, so its first row takes the blame for a dead end. */
static inline gboolean
settle_notes(SdySearchBoard *board, SdyUnit *failed)
{
  for (int i = 0; i < board->masks->n_notes; i++) {
    const SdyCount *note = &board->masks->notes[i];

    if (!examine_note(board, note))
      return fail_at(failed, SDY_UNIT_ROW, sdy_set_first_from(&note->squares, 0, 0).row);
  }
  return TRUE;
}

gboolean
sdy_packing_settle(SdySearchBoard *board, SdyUnit *failed)
{
  while (sdy_search_board_has_changed(board)) {
    if (!settle_patches(board, failed) || !settle_lines(board, SDY_UNIT_ROW, failed) ||
        !settle_lines(board, SDY_UNIT_COLUMN, failed) ||
        (!sdy_search_board_has_changed(board) && !settle_notes(board, failed)))
      return FALSE;
  }
  return TRUE;
}
