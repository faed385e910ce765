/* The board that the techniques look at, and how they report what they infer from it. */
#pragma once

#include "sdy-pond-masks.h"

/* Most files here only pass it on, and would take twice as long to compile with GIO's headers. */
typedef struct _GCancellable GCancellable;

enum {
  NOTEBOOK_WORDS = 4,
  NOTEBOOK_SIZE = 64 * NOTEBOOK_WORDS,
};

/* An SdyCount as bitboards. */
typedef struct {
  Bits squares;
  int least;
  int most;
} Note;

/* The notes of a position, and those that steps from there may make. It only grows, so boards
 * share it, and each knows which of the notes it has. */
typedef struct {
  int count;
  Note notes[NOTEBOOK_SIZE];
} Notebook;

/* The counts of an SdyCounts. */
typedef struct {
  SdyUnits units;
  guint16 notes[SDY_MOST_NOTES_IN_COUNTS];
  int n_notes;
} Side;

/* A step in its cheapest form. Only the few that a player is told become an SdyStep. It names
 * counts and not their open squares, so it can be tried again on another board. */
typedef struct {
  SdyTechnique technique;
  SdyStepForm form;
  Side needs;
  Side room; /* in a fit, the notes that a crowding duck would fill */
  Bits part; /* for SDY_FORM_PART_FIT */
  int note;  /* for SDY_FORM_NOTE: its place in the notebook */
  Bits ducks;
  Bits crosses;
  Bits spare_crosses;  /* it gives these too, but the steps after it do without them */
  int cost;            /* to sort those of one round by */
  const GArray *proof; /* for SDY_FORM_PROOF, once it is known: the Inferences to the dead end */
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
  Notebook *notebook; /* or NULL, where no note is kept */
  guint64 known[NOTEBOOK_WORDS];

  SdyTechniqueSet techniques; /* that may be used, for the finders that report several */
  GArray *collected;          /* where to list the inferences; with NULL, each is applied at once */
  Bits wanted; /* an inference is listed only if it settles one of these, or is a contradiction */
  gboolean progress; /* something has been reported */
  gboolean contradicted;
  int last_supposed;
  guint16 uses[SDY_N_TECHNIQUES]; /* how often run_finders() got on with each */
  GCancellable *cancellable;
} Board;

/* With the pond's givens on it. */
Board board_new(const PondMasks *masks, GCancellable *cancellable) PER_WIDTH(board_new);
/* Also closes the squares that the duck rules out. */
void place_duck(Board *board, int square) PER_WIDTH(place_duck);
/* A copy of the board with a duck on the square. */
Board suppose(const Board *board, int square) PER_WIDTH(suppose);
void apply_inference(Board *board, const Inference *inference) PER_WIDTH(apply_inference);

/* Collects the inference or applies it, as the board says. */
void report(Board *board, const Inference *inference) PER_WIDTH(report);
/* Reports `ducks`, and then `crosses`, both for the reason given in `inference`, whose own ducks
 * and crosses it overwrites. */
void report_settled(Board *board, Inference *inference, Bits ducks, Bits crosses)
    PER_WIDTH(report_settled);

static inline Bits
open_in(const Board *board, int unit)
{
  return bits_and(board->open, board->masks->units[unit]);
}

static inline gboolean
knows_note(const Board *board, int note)
{
  return board->known[note / 64] >> note % 64 & 1;
}

/* Its open squares, and the ducks still to go there. */
static inline Note
rest_of_note(const Board *board, int index)
{
  const Note *note = &board->notebook->notes[index];
  const int held = bits_count(bits_and(note->squares, board->ducks));

  return (Note){ bits_and(note->squares, board->open), MAX(note->least - held, 0),
                 note->most == SDY_NO_LIMIT ? SDY_NO_LIMIT : note->most - held };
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

static inline Side
side_of_unit(const PondMasks *masks, int unit)
{
  return (Side){ only_unit(masks, unit) };
}

static inline Side
side_of_note(int note)
{
  return (Side){ .notes = { note }, .n_notes = 1 };
}

/* Together they must have no more notes than a side holds. */
static inline Side
join_sides(Side side, const Side *more)
{
  side.units = sdy_units_join(side.units, more->units);
  for (int i = 0; i < more->n_notes; i++)
    side.notes[side.n_notes++] = more->notes[i];
  return side;
}

static inline int
size_of_side(const Side *side)
{
  return sdy_units_count(side->units) + side->n_notes;
}

/* Lists of inferences are GArrays. */
static inline GArray *
inferences_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(Inference));
}

static inline Inference *
inference_at(const GArray *inferences, guint index)
{
  return &g_array_index(inferences, Inference, index);
}

/* Empties the list, and returns a copy of the board that adds to it whatever is reported. */
static inline Board
start_collecting(const Board *board, GArray *inferences)
{
  Board collector = *board;

  collector.collected = g_array_set_size(inferences, 0);
  return collector;
}
