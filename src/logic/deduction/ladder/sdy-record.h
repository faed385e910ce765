/* Turns findings into steps, with all that the window highlights. */
#pragma once

#include "sdy-trail.h"

/* The 2 × 2 block with this square at its top left, cut off at the pond's edges. */
static Bits
block_at(const Chart *chart, int row, int col)
{
  const guint32 lines = (1U << chart->size) - 1;

  return bits_and(squares_of(chart, (SdyUnitSet){ SDY_UNIT_ROW, 3U << row & lines }),
                  squares_of(chart, (SdyUnitSet){ SDY_UNIT_COLUMN, 3U << col & lines }));
}

/* Splits `squares` among `count` 2 × 2 blocks at most, if it can, and adds the parts to `groups`.
 */
static gboolean
cover(const Chart *chart, Bits squares, int count, GArray *groups)
{
  if (!bits_any(squares))
    return TRUE;
  if (room_in(chart, squares, count + 1) > count)
    return FALSE;

  const SdySquare first = square_at(chart, bits_first(squares));
  for (int col = first.col; col >= MAX(first.col - 1, 0); col--) {
    const Bits part = bits_and(squares, block_at(chart, first.row, col));

    if (cover(chart, bits_minus(squares, part), count - 1, groups)) {
      const SdySquareSet group = to_set(chart, part);

      g_array_prepend_val(groups, group);
      return TRUE;
    }
  }
  return FALSE;
}

/* Blocks that show why no more than `count` ducks fit, or NULL where blocks cannot show it. */
static GArray *
find_groups(const Chart *chart, Bits squares, int count)
{
  g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));

  return bits_any(squares) && cover(chart, squares, count, groups) ? g_steal_pointer(&groups)
                                                                   : NULL;
}

static GArray *
groups_for(const Chart *chart, const Finding *finding)
{
  const SdyReason *reason = &finding->reason;
  const int count = finding->technique == SDY_TECHNIQUE_OVERLAP ? reason->quota : reason->needed;

  if (finding->technique == SDY_TECHNIQUE_NO_ROOM)
    return find_groups(chart, finding->evidence, count - 1);
  if (bits_any(finding->ducks) && finding->technique != SDY_TECHNIQUE_LAST_SQUARE)
    return find_groups(chart, bits_minus(finding->evidence, finding->ducks), count - 1);
  if (finding->technique == SDY_TECHNIQUE_SQUEEZE)
    return find_groups(chart, finding->evidence, count);
  return NULL;
}

static SdyStep *
record(const Chart *chart, const Finding *finding)
{
  SdyStep *step = sdy_step_new(finding->technique);
  const Bits subject = squares_of(chart, finding->reason.subject);

  step->reason = finding->reason;
  step->ducks = to_set(chart, finding->ducks);
  step->crosses = to_set(chart, finding->crosses);
  step->region = to_set(chart, bits_or(subject, squares_of(chart, finding->reason.other)));
  step->evidence = to_set(chart, finding->evidence);
  step->groups = groups_for(chart, finding);
  if (sdy_technique_is_contradiction(finding->technique))
    step->dead_end = to_set(chart, subject);
  return step;
}

static void
add_link(const Chart *chart, SdyStep *step, int square)
{
  const SdyChainLink link = { square_at(chart, square) };

  g_array_append_val(step->chain, link);
}

/* Of all that the supposition rules out, only the squares in the trail's own units are shown. */
static SdyStep *
record_what_if(const Board *board, const Finding *what_if, const GArray *trail)
{
  const Chart *chart = board->chart;
  const int supposed = bits_first(what_if->crosses);
  SdyStep *step = record(chart, what_if);
  Board trial = suppose(board, supposed);
  Bits shown = NO_BITS;

  step->chain = g_array_new(FALSE, FALSE, sizeof(SdyChainLink));
  step->consequences = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_step_free);
  add_link(chart, step, supposed);
  for (guint i = 0; i < trail->len; i++) {
    const Finding *finding = finding_at(trail, i);

    shown = bits_or(shown, bits_minus(squares_of(chart, finding->reason.subject), trial.open));
    g_ptr_array_add(step->consequences, record(chart, finding));
    if (bits_any(finding->ducks))
      add_link(chart, step, bits_first(finding->ducks));
    apply(&trial, finding);
  }

  const SdyStep *end = g_ptr_array_index(step->consequences, trail->len - 1);
  step->chain_crosses = to_set(chart, bits_minus(bits_and(shown, board->open), trial.ducks));
  step->evidence = end->evidence;
  step->dead_end = end->dead_end;
  step->region = end->dead_end;
  sdy_set_unite(&step->region, &step->crosses);
  return step;
}
