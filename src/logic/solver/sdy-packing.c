#include "sdy-packing.h"

/* Some squares of a 2 × 2 block: those in `row`, and those in the row below. */
typedef struct {
  int row;
  guint32 upper;
  guint32 lower;
} Block;

/* Of the packed ducks, those in runs of odd length, which cannot move along. */
static inline guint32
find_fixed(guint32 places, guint32 packed)
{
  guint32 fixed = 0;

  for (guint32 next = packed & ~(places >> 1); next != 0; next = (next >> 2) & packed & places >> 1)
    fixed |= next;
  return fixed;
}

void
sdy_packing_fill(SdySearchBoard *board, int axis, int line, guint32 first, guint32 second)
{
  const guint32 packed = sdy_bits_pack(first | second);
  const guint32 fixed = find_fixed(first | second, packed);
  /* A movable duck is on its packed place or the next. Times three gives both. */
  const guint32 movable = packed & ~fixed;
  const guint32 possible = fixed | 3 * movable;
  const guint32 touched = sdy_bits_widen(fixed) | possible;

  sdy_search_board_close(board, axis, line, touched & ~(first & possible));
  sdy_search_board_close(board, axis, line + 1, touched & ~(second & possible));
  sdy_search_board_close(board, axis, line - 1, 3 * (movable & ~(second | second >> 1)));
  sdy_search_board_close(board, axis, line + 2, 3 * (movable & ~(first | first >> 1)));
  sdy_search_board_place_all(board, axis, line, fixed & ~second);
  sdy_search_board_place_all(board, axis, line + 1, fixed & ~first);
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
    sdy_packing_fill(board, axis, line, open, 0);
  return room >= needs;
}

/* Two adjacent lines: no two of their ducks share a place or are one place apart. */
static inline gboolean
examine_pair(SdySearchBoard *board, int axis, int line)
{
  const int needs = board->needs[axis][line] + board->needs[axis][line + 1];
  const guint32 first = board->open[axis][line];
  const guint32 second = board->open[axis][line + 1];
  const int room = sdy_bits_room(first | second);

  if (room == needs)
    sdy_packing_fill(board, axis, line, first, second);
  return room >= needs;
}

/* Covers a patch's open squares greedily. Returns the number of blocks, or gives up and returns
 * one more than `most`, which is the length of `blocks`. */
static inline int
cover_patch(const SdySearchBoard *board, int patch, int most, Block *blocks)
{
  guint32 covered = 0;
  int count = 0;

  SDY_FOR_EACH_BIT (row, board->masks->patch_rows[patch] & board->unfilled[SDY_UNIT_ROW]) {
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
      blocks[count] = (Block){ row, upper & columns, lower & ~covered & columns };
      upper &= ~columns;
      covered |= lower & columns;
    }
  }
  return count;
}

/* Closes the squares that touch every square of a block that must hold a duck. */
static inline void
fill_block(SdySearchBoard *board, const Block *block)
{
  const guint32 columns = block->upper | block->lower;
  const gboolean narrow = (columns & (columns - 1)) == 0;
  const guint32 ruled_out = narrow ? sdy_bits_widen(columns) : columns;

  if (block->lower == 0 && narrow) {
    sdy_search_board_place_all(board, SDY_UNIT_ROW, block->row, columns);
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
  Block blocks[SDY_MAX_SIZE * SDY_MAX_DUCKS];

  if (board->n_open[SDY_UNIT_PATCH][patch] > 4 * needs)
    return TRUE;

  const int room = cover_patch(board, patch, needs, blocks);

  for (int i = 0; room == needs && i < room; i++)
    fill_block(board, &blocks[i]);
  return room >= needs;
}

static inline gboolean
blame(SdySearchBoard *board, int kind, guint64 units)
{
  board->blamed[kind] = units;
  return FALSE;
}

static inline gboolean
settle_lines(SdySearchBoard *board, int axis)
{
  const guint32 changed = board->changed[axis];

  board->changed[axis] = 0;
  SDY_FOR_EACH_BIT (line, changed & board->unfilled[axis]) {
    if (!examine_line(board, axis, line))
      return blame(board, axis, sdy_bit(line));
  }
  if (board->masks->ducks == 1)
    return TRUE;
  SDY_FOR_EACH_BIT (line,
                    (changed | changed >> 1) & board->unfilled[axis] & board->unfilled[axis] >> 1) {
    if (!examine_pair(board, axis, line))
      return blame(board, axis, sdy_bit(line) | sdy_bit(line + 1));
  }
  return TRUE;
}

static inline gboolean
settle_patches(SdySearchBoard *board)
{
  const guint64 changed = board->changed[SDY_UNIT_PATCH];

  board->changed[SDY_UNIT_PATCH] = 0;
  SDY_FOR_EACH_BIT (patch, changed & board->unfilled[SDY_UNIT_PATCH]) {
    if (!examine_patch(board, patch))
      return blame(board, SDY_UNIT_PATCH, sdy_bit(patch));
  }
  return TRUE;
}

gboolean
sdy_packing_settle(SdySearchBoard *board)
{
  while (sdy_search_board_has_changed(board)) {
    if (!settle_patches(board) || !settle_lines(board, SDY_UNIT_ROW) ||
        !settle_lines(board, SDY_UNIT_COLUMN))
      return FALSE;
  }
  return TRUE;
}
