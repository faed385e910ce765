/* The board that the techniques look at, and how they report what they infer from it. */
#pragma once

#include "sdy-pond-masks.h"

/* Most files here only pass it on, and would take twice as long to compile with GIO's headers. */
typedef struct _GCancellable GCancellable;

/* The units of a tally: first those that need ducks, then those with room. */
typedef struct {
  guint8 units[SDY_MOST_UNITS_IN_TALLY];
  guint8 count;
  guint8 n_needing;
  guint8 counts_twice; /* some open square is in two of those that need ducks */
  guint8 supposes;     /* as in SdyTally */
} TallyUnits;

/* A step in its cheapest form. Only the few that a player is told become an SdyStep. */
typedef struct {
  SdyTechnique technique;
  SdyReason reason;
  Bits evidence;
  Bits ducks; /* a finder reports one at a time */
  Bits crosses;
  gboolean trimmed; /* it could cross more, but the proof that it is part of needs only these */
  SdyTechniqueSet within; /* for a what-if, the techniques that lead to its dead end */
  TallyUnits tally;
} Inference;

/* The costly scans, which skip the units that have not changed since their last pass. */
typedef enum {
  SCAN_FIT,
  SCAN_CROWDING,
  SCAN_SQUEEZE,
  N_SCANS,
} Scan;

/* A plain value, so a what-if works on a copy. */
typedef struct {
  const PondMasks *masks;
  Bits open;
  Bits ducks;
  Bits changed[N_SCANS];
  gint8 need[MAX_UNITS]; /* the ducks that each unit still lacks */
  int ducks_left;

  GArray *collected; /* where to list the inferences; with NULL, each is applied at once */
  Bits wanted; /* an inference is listed only if it settles one of these, or is a contradiction */
  gboolean progress; /* something has been reported */
  gboolean contradicted;
  int last_supposed;
  GCancellable *cancellable;
} Board;

Board board_new(const PondMasks *masks, GCancellable *cancellable) PER_WIDTH(board_new);
/* Also closes the squares that the duck rules out. */
void place_duck(Board *board, int square) PER_WIDTH(place_duck);
void apply_inference(Board *board, const Inference *inference) PER_WIDTH(apply_inference);

/* Collects the inference or applies it, as the board says. */
void report(Board *board, const Inference *inference) PER_WIDTH(report);
/* Reports each of `ducks` on its own, then `crosses`, all for the reason given in `inference`,
 * whose own ducks and crosses it overwrites. */
void report_settled(Board *board, Inference *inference, Bits ducks, Bits crosses)
    PER_WIDTH(report_settled);

static inline int
need_of(const Board *board, SdyUnitSet units)
{
  int need = 0;

  FOR_EACH_MEMBER (index, units.members)
    need += board->need[units.kind * board->masks->size + index];
  return need;
}

static inline Bits
open_in(const Board *board, int unit)
{
  return bits_and(board->open, board->masks->units[unit]);
}

/* The squares that a duck here would settle: itself, its neighbours and the units it would fill. */
static inline Bits
settled_by_duck(const Board *board, int square)
{
  Bits settled = around(board->masks, square);

  for (int kind = 0; kind < N_KINDS; kind++) {
    const int unit = unit_at(board->masks, square, kind);

    if (board->need[unit] == 1)
      settled = bits_or(settled, board->masks->units[unit]);
  }
  return settled;
}

static inline void
close_squares(Board *board, Bits squares)
{
  for (Scan scan = 0; scan < N_SCANS; scan++)
    board->changed[scan] = bits_or(board->changed[scan], bits_and(board->open, squares));
  board->open = bits_minus(board->open, squares);
}

/* The squares whose units a scan must look at again. To collect, it looks at all of them. */
static inline Bits
begin_scan(Board *board, Scan scan)
{
  const Bits changed = board->collected != NULL ? board->masks->all : board->changed[scan];

  board->changed[scan] = NO_BITS;
  return changed;
}

/* One that settles nothing yet, with the open squares of `subject` as its evidence. */
static inline Inference
inference_about(const Board *board, SdyTechnique technique, SdyUnitSet subject)
{
  return (Inference){
    .technique = technique,
    .reason = { .subject = subject, .needed = need_of(board, subject) },
    .evidence = bits_and(board->open, squares_of(board->masks, subject)),
  };
}

/* The number of units on the larger side of a count. */
static inline int
size_of_count(SdyUnitSet inner, SdyUnitSet outer)
{
  return MAX(__builtin_popcount(inner.members), __builtin_popcount(outer.members));
}
