/* Chooses, of all that the techniques find, the step that is easiest to follow. */
#pragma once

#include "sdy-record.h"

enum {
  SHORT_TRAIL = 8,    /* three forced ducks and a dead end: not worth a search for better */
  TRAIL_WORK = 60000, /* the findings to replay before settling for the best trail so far */
};

typedef struct {
  Finding what_if;
  GArray *trail;
  int length;
} Choice;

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
    trail = shorten(&start, trail);
    if (length_of(trail) < best->length) {
      g_clear_pointer(&best->trail, g_array_unref);
      best->what_if = *what_if;
      best->length = length_of(trail);
      best->trail = g_steal_pointer(&trail);
    }
  }
}

/* Both kinds of what-if have the same grade, so a short deep one may stand in for a long chain. */
static SdyStep *
find_what_if(const Board *board)
{
  Choice best = { .length = G_MAXINT };

  weigh_what_ifs(board, RUNG_WHAT_IF, &best);
  if (best.length > SHORT_TRAIL)
    weigh_what_ifs(board, RUNG_DEEP_WHAT_IF, &best);

  g_autoptr(GArray) trail = best.trail;
  return trail != NULL ? record_what_if(board, &best.what_if, trail) : NULL;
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
  return finding != NULL ? record(&chart, finding) : find_what_if(&board);
}
