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

/* Adds blocks that show why no more than `count` ducks fit, where blocks can show it. */
static gboolean
add_groups(const Chart *chart, Bits squares, int count, SdyStep *step)
{
  g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(SdySquareSet));

  if (count == bits_count(squares) || !cover(chart, squares, count, groups))
    return FALSE;
  if (step->groups == NULL)
    step->groups = g_steal_pointer(&groups);
  else
    g_array_append_vals(step->groups, groups->data, groups->len);
  return TRUE;
}

/* Shows why the patches that stick out of a band have the shares that they do. */
static void
add_limits_of_shares(const Board *board, const SdyReason *reason, SdyStep *step)
{
  const Chart *chart = board->chart;
  const Bits band = squares_of(chart, reason->subject);

  for (int patch = 0; patch < chart->size; patch++) {
    const int unit = SDY_UNIT_PATCH * chart->size + patch;
    const int share = reason->shares[patch];
    const Bits squares = open_in(board, unit);

    if (share > 0 && reason->at_least)
      add_groups(chart, bits_minus(squares, band), board->need[unit] - share, step);
    else if (share > 0 && share < board->need[unit])
      add_groups(chart, bits_and(squares, band), share, step);
  }
}

/* Shows why the evidence lacks room: as it is, without the duck's square, or after a duck on the
 * first of the crosses. */
static void
add_lack_of_room(const Board *board, const Finding *finding, SdyStep *step)
{
  const Chart *chart = board->chart;
  Bits squares = bits_minus(finding->evidence, finding->ducks);

  if (bits_any(finding->crosses)) {
    squares = bits_minus(squares, shadow_of(board, bits_first(finding->crosses)));
    step->leftover = to_set(chart, squares);
  }
  step->reason.available = room_in(chart, squares, finding->reason.needed);
  step->reason.in_blocks = add_groups(chart, squares, step->reason.available, step);
}

static gboolean
is_about_room(const Finding *finding)
{
  switch (finding->technique) {
  case SDY_TECHNIQUE_TIGHT_FIT:
  case SDY_TECHNIQUE_CROWDING:
  case SDY_TECHNIQUE_SQUEEZE:
  case SDY_TECHNIQUE_NO_ROOM:
    return TRUE;
  case SDY_TECHNIQUE_OVERLAP:
    return !finding->reason.whole_quota;
  default:
    return FALSE;
  }
}

static SdyStep *
record(const Board *board, const Finding *finding)
{
  const Chart *chart = board->chart;
  SdyStep *step = sdy_step_new(finding->technique);
  const Bits subject = squares_of(chart, finding->reason.subject);

  step->reason = finding->reason;
  step->ducks = to_set(chart, finding->ducks);
  step->crosses = to_set(chart, finding->crosses);
  step->region = to_set(chart, bits_or(subject, squares_of(chart, finding->reason.other)));
  step->evidence = to_set(chart, finding->evidence);
  if (is_about_room(finding))
    add_lack_of_room(board, finding, step);
  add_limits_of_shares(board, &finding->reason, step);
  if (sdy_technique_is_contradiction(finding->technique))
    step->dead_end = to_set(chart, subject);
  return step;
}

static void
add_link(const Chart *chart, SdyStep *step, int square)
{
  const SdySquare link = square_at(chart, square);

  if (step->chain == NULL)
    step->chain = g_array_new(FALSE, FALSE, sizeof(SdySquare));
  g_array_append_val(step->chain, link);
}

/* Takes the trail from `board` on. Of the squares in `open` that are ruled out on the way, only
 * those in the trail's own units are shown. */
static void
add_trail(SdyStep *step, Board board, Bits open, const GArray *trail)
{
  const Chart *chart = board.chart;
  Bits shown = NO_BITS;

  step->consequences = g_ptr_array_new_with_free_func((GDestroyNotify) sdy_step_free);
  for (guint i = 0; i < trail->len; i++) {
    const Finding *finding = finding_at(trail, i);

    shown = bits_or(shown, bits_minus(squares_of(chart, finding->reason.subject), board.open));
    g_ptr_array_add(step->consequences, record(&board, finding));
    if (bits_any(finding->ducks))
      add_link(chart, step, bits_first(finding->ducks));
    apply(&board, finding);
  }

  const SdyStep *end = g_ptr_array_index(step->consequences, trail->len - 1);
  step->chain_crosses = to_set(chart, bits_minus(bits_and(shown, open), board.ducks));
  step->evidence = end->evidence;
  step->groups = end->groups != NULL ? g_array_ref(end->groups) : NULL;
  step->dead_end = end->dead_end;
  step->region = end->region;
}

static SdyStep *
record_what_if(const Board *board, const Finding *what_if, const GArray *trail)
{
  const int supposed = bits_first(what_if->crosses);
  SdyStep *step = record(board, what_if);

  add_link(board->chart, step, supposed);
  add_trail(step, suppose(board, supposed), board->open, trail);
  sdy_set_unite(&step->region, &step->crosses);
  return step;
}

static SdyStep *
record_refutation(const Board *board, const GArray *trail)
{
  const Finding *end = finding_at(trail, trail->len - 1);
  SdyStep *step = sdy_step_new(end->technique);

  step->reason = end->reason;
  add_trail(step, *board, board->open, trail);
  return step;
}
