/* Chooses, of all that the techniques find, the step that is easiest to follow. */
#pragma once

#include "sdy-recording.h"

/* Lengths are those of length_of(), where a forced duck or a plain dead end counts 2. */
enum {
  SHORT_TRAIL = 8,         /* not worth a search among the deep what-ifs */
  LONGEST_REFUTATION = 20, /* a longer one is not told step by step */
  PAY_OFF = 3,             /* how much longer a what-if may be if a duck follows from it */
  TRAIL_WORK = 60000,      /* the findings to replay before settling for the best trail so far */
};

typedef struct {
  Finding what_if;
  GArray *trail;
  int cost;
} Choice;

/* Whether the what-if gets the player going again, and not just on to the next what-if. */
static gboolean
pays_off(Board board, const Finding *what_if)
{
  const int ducks_left = board.ducks_left;

  apply(&board, what_if);
  climb(&board, RUNG_SQUEEZE, RUNG_SQUEEZE);
  return board.ducks_left < ducks_left;
}

static void
weigh_what_ifs(const Board *board, Rung rung, Choice *best)
{
  g_autoptr(GArray) findings = findings_new();
  guint work = 0;

  collect(board, rung, findings);
  for (guint i = 0; i < findings->len && work < TRAIL_WORK; i++) {
    const Finding *what_if = finding_at(findings, i);
    const Board start = suppose(board, bits_first(what_if->crosses));
    g_autoptr(GArray) trail = follow(start, top_within(what_if->technique));

    if (trail == NULL)
      continue;
    work += trail->len * trail->len;
    shorten(&start, &trail);

    const int cost = length_of(trail) - (pays_off(*board, what_if) ? PAY_OFF : 0);
    if (cost < best->cost) {
      g_clear_pointer(&best->trail, g_array_unref);
      *best = (Choice){ *what_if, g_steal_pointer(&trail), cost };
    }
  }
}

/* Both kinds of what-if have the same grade, so a short deep one may stand in for a long chain. */
static SdyStep *
find_what_if(const Board *board)
{
  Choice best = { .cost = G_MAXINT };

  weigh_what_ifs(board, RUNG_WHAT_IF, &best);
  if (best.cost > SHORT_TRAIL)
    weigh_what_ifs(board, RUNG_DEEP_WHAT_IF, &best);
  if (best.trail == NULL)
    return NULL;

  const Board start = suppose(board, bits_first(best.what_if.crosses));
  g_autoptr(GArray) trail = best.trail;
  trim(&start, &trail);
  return record_what_if(board, &best.what_if, trail);
}

static Board
board_at(const Chart *chart, const SdyPosition *position, GCancellable *cancellable)
{
  Board board = board_new(chart, cancellable);

  SDY_FOR_EACH_IN_SET (square, sdy_position_get_duck_set(position))
    place_duck(&board, sdy_square_index(square, chart->size));
  SDY_FOR_EACH_IN_SET (square, sdy_position_get_crosses(position))
    close_squares(&board, bits_of(sdy_square_index(square, chart->size)));
  return board;
}

static SdyStep *
find_step(const SdyPond *pond, const SdyPosition *position, gboolean doomed,
          GCancellable *cancellable)
{
  g_autoptr(GArray) findings = findings_new();
  Chart chart;

  chart_init(&chart, pond);
  const Board board = board_at(&chart, position, cancellable);
  const Finding *finding = doomed ? find_contradiction(&board, RUNG_OVERLAP, findings) : NULL;

  for (Rung rung = RUNG_FIT; rung < RUNG_WHAT_IF && finding == NULL; rung++) {
    collect(&board, rung, findings);
    finding = easiest(findings, TRUE);
    if (finding == NULL)
      finding = easiest(findings, FALSE);
  }
  return finding != NULL ? record(&board, finding) : find_what_if(&board);
}

static SdyStep *
refute(const SdyPond *pond, GCancellable *cancellable)
{
  Chart chart;

  chart_init(&chart, pond);
  const Board board = board_new(&chart, cancellable);
  g_autoptr(GArray) trail = follow(board, RUNG_SQUEEZE);

  if (trail == NULL)
    return NULL;
  shorten(&board, &trail);
  if (length_of(trail) > LONGEST_REFUTATION)
    return NULL;
  trim(&board, &trail);
  return record_refutation(&board, trail);
}
