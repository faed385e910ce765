/* The rungs of the ladder in order, the what-ifs at its top, and the loop that climbs it. */
#pragma once

#include "sdy-counting.h"
#include "sdy-overlap.h"

typedef enum {
  RUNG_FIT,
  RUNG_CONFINED,
  RUNG_CROWDING,
  RUNG_PAIR,
  RUNG_COUNTING,
  RUNG_SQUEEZE,
  RUNG_OVERLAP,
  RUNG_WHAT_IF,
  RUNG_DEEP_WHAT_IF,
  N_RUNGS,
} Rung;

static void try_what_if(Board *board);
static void try_deep_what_if(Board *board);

static const struct {
  void (*try)(Board *board);
  SdyTechnique technique;
} rungs[N_RUNGS] = {
  [RUNG_FIT] = { try_fit, SDY_TECHNIQUE_LAST_SQUARE },
  [RUNG_CONFINED] = { try_confined, SDY_TECHNIQUE_CONFINED },
  [RUNG_CROWDING] = { try_crowding, SDY_TECHNIQUE_CROWDING },
  [RUNG_PAIR] = { try_pair, SDY_TECHNIQUE_PAIR },
  [RUNG_COUNTING] = { try_counting, SDY_TECHNIQUE_COUNTING },
  [RUNG_SQUEEZE] = { try_squeeze, SDY_TECHNIQUE_SQUEEZE },
  [RUNG_OVERLAP] = { try_overlap, SDY_TECHNIQUE_OVERLAP },
  [RUNG_WHAT_IF] = { try_what_if, SDY_TECHNIQUE_WHAT_IF },
  [RUNG_DEEP_WHAT_IF] = { try_deep_what_if, SDY_TECHNIQUE_DEEP_WHAT_IF },
};

/* Applies the rungs up to `top`, always the lowest that helps. Returns the highest that did, or
 * `highest` if that is higher. */
static Rung
climb(Board *board, Rung top, Rung highest)
{

  for (Rung rung = RUNG_FIT; rung <= top && !board->broken && board->ducks_left > 0;) {
    if (rung >= RUNG_OVERLAP && g_cancellable_is_cancelled(board->cancellable))
      break;
    /* Counting finds pairs too, and once it has been needed they no longer affect the grade. */
    if (rung == RUNG_PAIR && highest >= RUNG_COUNTING)
      rung = RUNG_COUNTING;
    board->progress = FALSE;
    rungs[rung].try(board);
    if (board->progress)
      highest = MAX(highest, rung);
    rung = board->progress ? RUNG_FIT : rung + 1;
  }
  return highest;
}

/* The highest rung that a what-if may use after its supposition. Nested supposing is guessing. */
static inline Rung
top_within(SdyTechnique what_if)
{
  return what_if == SDY_TECHNIQUE_WHAT_IF ? RUNG_FIT : RUNG_SQUEEZE;
}

static Board
suppose(const Board *board, int square)
{
  Board trial = *board;

  trial.findings = NULL;
  place_duck(&trial, square);
  return trial;
}

/* The first suspect after the one last supposed: the earlier ones have only just survived. */
static inline int
next_suspect(const Board *board, Bits suspects)
{
  FOR_EACH_BIT (square, suspects) {
    if (square > board->last_supposed)
      return square;
  }
  return bits_first(suspects);
}

/* A hint picks the shortest of so many what-ifs. On large ponds each takes long to find. */
static inline guint
what_ifs_to_compare(const Chart *chart)
{
  return chart->size * chart->ducks <= 48 ? 128 : 16;
}

static void
try_supposing(Board *board, SdyTechnique technique)
{
  Bits suspects = board->open;

  while (bits_any(suspects) && !g_cancellable_is_cancelled(board->cancellable)) {
    const int square = board->last_supposed = next_suspect(board, suspects);
    Board trial = suppose(board, square);

    climb(&trial, top_within(technique), top_within(technique));
    /* A duck that follows from a harmless supposition is harmless itself. */
    suspects = bits_minus(suspects, trial.broken ? bits_of(square) : trial.ducks);
    if (trial.broken) {
      report(board, &(Finding){ .technique = technique, .crosses = bits_of(square) });
      if (board->findings == NULL || board->findings->len == what_ifs_to_compare(board->chart))
        return;
    }
  }
}

static void
try_what_if(Board *board)
{
  try_supposing(board, SDY_TECHNIQUE_WHAT_IF);
}

static void
try_deep_what_if(Board *board)
{
  try_supposing(board, SDY_TECHNIQUE_DEEP_WHAT_IF);
}

static inline SdySquare
square_at(const Chart *chart, int square)
{
  const guint8 *index = chart->index_of[square];

  return (SdySquare){ index[SDY_UNIT_ROW], index[SDY_UNIT_COLUMN] };
}

static SdySquareSet
to_set(const Chart *chart, Bits squares)
{
  SdySquareSet set = { 0 };

  FOR_EACH_BIT (square, squares)
    sdy_set_add(&set, square_at(chart, square));
  return set;
}

static SdyDeduction
deduce(const SdyPond *pond, SdyTechnique last, GCancellable *cancellable)
{
  Chart chart;
  Rung top = N_RUNGS - 1;

  chart_init(&chart, pond);
  while (top > RUNG_FIT && rungs[top].technique > last)
    top--;

  Board board = board_new(&chart, cancellable);
  const Rung highest = climb(&board, top, RUNG_FIT);
  return (SdyDeduction){
    .solved = board.ducks_left == 0 && !board.broken,
    .contradicted = board.broken,
    .hardest = sdy_technique_get_grade(rungs[highest].technique, chart.ducks),
    .ducks = to_set(&chart, board.ducks),
    .open = to_set(&chart, board.open),
  };
}
