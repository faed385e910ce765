/* What the techniques look at, and how they report what they find.
 *
 * Every technique is monotone: what it finds on one board, it or an easier one still finds once
 * more squares are settled. So the order of work never changes where the ladder ends up, and a
 * grade is the same for a pond turned, flipped or relettered. */
#pragma once

#include "deduction/sdy-ladder.h"
#include "sdy-bitboard.h"

enum {
  N_KINDS = 3,
  MAX_UNITS = N_KINDS * SDY_MAX_SIZE,
};

/* The pond as bitboards. A unit's number is kind × size + index. */
typedef struct {
  int size;
  int ducks;
  Bits all;
  Bits units[MAX_UNITS];
  Bits near_row[SDY_MAX_SIZE]; /* the line and its two neighbours */
  Bits near_col[SDY_MAX_SIZE];
  guint8 index_of[MAX_BITS][N_KINDS]; /* each square's row, column and patch */
} Chart;

typedef struct {
  SdyTechnique technique;
  SdyReason reason;
  Bits evidence;
  Bits ducks; /* one at most */
  Bits crosses;
  gboolean trimmed; /* it could cross more, but a trail has no use for that */
} Finding;

/* The costly scans, which skip the units that nothing has happened to since their last pass. */
typedef enum {
  SCAN_FIT,
  SCAN_CROWDING,
  SCAN_SQUEEZE,
  N_SCANS,
} Scan;

/* A plain value, so a what-if works on a copy. */
typedef struct {
  const Chart *chart;
  Bits open;
  Bits ducks;
  Bits stirred[N_SCANS];
  gint8 need[MAX_UNITS];
  int ducks_left;

  GArray *findings; /* where to collect them; with NULL, each is applied at once */
  gboolean progress;
  gboolean broken;
  int last_supposed;
  GCancellable *cancellable;
} Board;

static void
chart_init(Chart *chart, const SdyPond *pond)
{
  const int size = sdy_pond_get_size(pond);
  const gint8 *patches = sdy_pond_get_patch_map(pond);

  chart->size = size;
  chart->ducks = sdy_pond_get_ducks(pond);
  chart->all = NO_BITS;
  memset(chart->units, 0, sizeof(Bits) * N_KINDS * size);
  SDY_FOR_EACH_SQUARE (place, size) {
    const int square = sdy_square_index(place, size);
    const int indices[N_KINDS] = { place.row, place.col, patches[square] };

    for (int kind = 0; kind < N_KINDS; kind++) {
      chart->index_of[square][kind] = indices[kind];
      chart->units[kind * size + indices[kind]].words[square / 64] |= 1ULL << square % 64;
    }
  }

  const Bits *rows = chart->units;
  const Bits *cols = chart->units + size;
  for (int line = 0; line < size; line++) {
    const int before = MAX(line - 1, 0);
    const int after = MIN(line + 1, size - 1);

    chart->near_row[line] = bits_or(rows[line], bits_or(rows[before], rows[after]));
    chart->near_col[line] = bits_or(cols[line], bits_or(cols[before], cols[after]));
    chart->all = bits_or(chart->all, rows[line]);
  }
}

static inline int
unit_at(const Chart *chart, int square, int kind)
{
  return kind * chart->size + chart->index_of[square][kind];
}

/* The square and those that touch it. */
static inline Bits
near(const Chart *chart, int square)
{
  return bits_and(chart->near_row[chart->index_of[square][SDY_UNIT_ROW]],
                  chart->near_col[chart->index_of[square][SDY_UNIT_COLUMN]]);
}

static inline SdyUnitSet
only_unit(const Chart *chart, int unit)
{
  return (SdyUnitSet){ unit / chart->size, 1U << unit % chart->size };
}

static inline int
first_unit(const Chart *chart, SdyUnitSet units)
{
  return (int) units.kind * chart->size + __builtin_ctz(units.members);
}

static inline Bits
squares_of(const Chart *chart, SdyUnitSet units)
{
  Bits squares = NO_BITS;

  FOR_EACH_MEMBER (index, units.members)
    squares = bits_or(squares, chart->units[units.kind * chart->size + index]);
  return squares;
}

static inline int
need_of(const Board *board, SdyUnitSet units)
{
  int need = 0;

  FOR_EACH_MEMBER (index, units.members)
    need += board->need[units.kind * board->chart->size + index];
  return need;
}

static inline Bits
open_in(const Board *board, int unit)
{
  return bits_and(board->open, board->chart->units[unit]);
}

static Board
board_new(const Chart *chart, GCancellable *cancellable)
{
  Board board = {
    .chart = chart,
    .open = chart->all,
    .stirred = { chart->all, chart->all, chart->all },
    .ducks_left = chart->size * chart->ducks,
    .last_supposed = NO_SQUARE,
    .cancellable = cancellable,
  };

  memset(board.need, chart->ducks, sizeof board.need);
  return board;
}

/* The squares that a duck here would settle: itself, its neighbours and the units it would fill. */
static inline Bits
shadow_of(const Board *board, int square)
{
  Bits shadow = near(board->chart, square);

  for (int kind = 0; kind < N_KINDS; kind++) {
    const int unit = unit_at(board->chart, square, kind);

    if (board->need[unit] == 1)
      shadow = bits_or(shadow, board->chart->units[unit]);
  }
  return shadow;
}

static inline void
close_squares(Board *board, Bits squares)
{
  for (Scan scan = 0; scan < N_SCANS; scan++)
    board->stirred[scan] = bits_or(board->stirred[scan], bits_and(board->open, squares));
  board->open = bits_minus(board->open, squares);
}

static void
place_duck(Board *board, int square)
{
  close_squares(board, shadow_of(board, square));
  board->ducks = bits_with(board->ducks, square);
  board->ducks_left--;
  for (int kind = 0; kind < N_KINDS; kind++) {
    const int unit = unit_at(board->chart, square, kind);

    /* With one duck to go, each square of the unit casts a longer shadow. */
    if (--board->need[unit] == 1) {
      for (Scan scan = SCAN_CROWDING; scan < N_SCANS; scan++)
        board->stirred[scan] = bits_or(board->stirred[scan], open_in(board, unit));
    }
  }
}

/* The squares whose units a scan must look at again. An observer looks at all of them. */
static inline Bits
begin_scan(Board *board, Scan scan)
{
  const Bits stirred = board->findings != NULL ? board->chart->all : board->stirred[scan];

  board->stirred[scan] = NO_BITS;
  return stirred;
}

/* A duck whose square has been ruled out meanwhile is left off: the next look at the units that
 * forced it finds them without room. */
static void
apply(Board *board, const Finding *finding)
{
  if (bits_meet(finding->ducks, board->open))
    place_duck(board, bits_first(finding->ducks));
  close_squares(board, finding->crosses);
}

static void
report(Board *board, const Finding *finding)
{
  board->progress = TRUE;
  if (board->findings != NULL)
    g_array_append_vals(board->findings, finding, 1);
  else if (sdy_technique_is_contradiction(finding->technique))
    board->broken = TRUE;
  else
    apply(board, finding);
}

/* Reports each of `ducks` on its own, then `crosses`, all for the reason given in `finding`. */
static void
report_settled(Board *board, Finding finding, Bits ducks, Bits crosses)
{
  FOR_EACH_BIT (square, ducks) {
    finding.ducks = bits_of(square);
    report(board, &finding);
  }
  if (bits_any(crosses)) {
    finding.ducks = NO_BITS;
    finding.crosses = crosses;
    report(board, &finding);
  }
}
