/* A pond part-way through a search. Its squares are ducks, open or closed.
 *
 * Rows and columns are treated alike. An `axis` is SDY_UNIT_ROW or SDY_UNIT_COLUMN, a `line` is a
 * row or column of it, and a `place` is a position along that line. */
#pragma once

#include "sdy-bits.h"
#include "sdy-pond.h"
#include "sdy-solve-options.h"

enum {
  SDY_N_AXES = 2,
  SDY_N_KINDS = 3,
  /* The squares in no patch are one more patch, which holds the ducks that the others leave over.
   */
  SDY_MAX_UNITS = SDY_MAX_PATCHES + 1,
};

/* What a search never changes. */
typedef struct {
  int size;
  int ducks;
  int n_patches;
  guint8 patch_at[SDY_N_AXES][SDY_MAX_SIZE][SDY_MAX_SIZE];
  guint32 patch_rows[SDY_MAX_UNITS]; /* the rows that each patch reaches */
  guint32 patch_squares[SDY_MAX_UNITS][SDY_N_AXES][SDY_MAX_SIZE];
} SdyPondMasks;

/* A plain value: a search copies it to try a move. */
typedef struct {
  const SdyPondMasks *masks;
  SdySquareSet ducks;
  guint32 open[SDY_N_AXES][SDY_MAX_SIZE];
  guint64 unfilled[SDY_N_KINDS]; /* the units that still need a duck */
  guint64 changed[SDY_N_KINDS];  /* the units that lost squares since they were last examined */
  guint64 blamed[SDY_N_KINDS];   /* at a dead end, the units that caused it */
  guint16 n_open[SDY_N_KINDS][SDY_MAX_UNITS];
  guint8 needs[SDY_N_KINDS][SDY_MAX_UNITS];
} SdySearchBoard;

/* Sets out the pond's counts and givens, and the ducks and crosses of `options`. The board borrows
 * `masks`. FALSE when it is plain that there is no solution. */
gboolean sdy_search_board_init(SdySearchBoard *board, SdyPondMasks *masks, const SdyPond *pond,
                               const SdySolveOptions *options);
/* Puts a duck on an open square, and closes those around it and in the units that it fills. */
void sdy_search_board_place(SdySearchBoard *board, int axis, int line, int place);

/* Closes those of `places` that are open. The line may lie just outside the pond. */
static inline void
sdy_search_board_close(SdySearchBoard *board, int axis, int line, guint32 places)
{
  if (line < 0 || line >= board->masks->size || (places &= board->open[axis][line]) == 0)
    return;

  const guint8 *patch_at = board->masks->patch_at[axis][line];
  guint64 patches = 0;
  int closed = 0;

  SDY_FOR_EACH_BIT (place, places) {
    board->open[!axis][place] &= ~(1U << line);
    board->n_open[!axis][place]--;
    board->n_open[SDY_UNIT_PATCH][patch_at[place]]--;
    patches |= sdy_bit(patch_at[place]);
    closed++;
  }
  board->open[axis][line] &= ~places;
  board->n_open[axis][line] -= closed;
  board->changed[axis] |= 1U << line;
  board->changed[!axis] |= places;
  board->changed[SDY_UNIT_PATCH] |= patches;
}

/* Puts ducks on those of `places` that are open. If one closes the square of the next, that leaves
 * a unit or a note short, which is found later. */
static inline void
sdy_search_board_place_all(SdySearchBoard *board, int axis, int line, guint32 places)
{
  while (places != 0 && (places &= board->open[axis][line]) != 0)
    sdy_search_board_place(board, axis, line, __builtin_ctz(places));
}

static inline gboolean
sdy_search_board_is_open(const SdySearchBoard *board, SdySquare square)
{
  return sdy_bits_have(board->open[SDY_UNIT_ROW][square.row], square.col);
}

static inline gboolean
sdy_search_board_has_changed(const SdySearchBoard *board)
{
  return (board->changed[0] | board->changed[1] | board->changed[2]) != 0;
}

/* The open squares of a patch in one line. */
static inline guint32
sdy_search_board_patch_line(const SdySearchBoard *board, int patch, int axis, int line)
{
  return board->open[axis][line] & board->masks->patch_squares[patch][axis][line];
}
